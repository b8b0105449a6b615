"""Nothing that depends on the hole card or the shoe leaves the server before the reveal."""

import shutil

import pytest

from tests.support.guests import Guest, table_of
from tests.support.server import Server


def everything_sent(server, guests, cards, moves):
    """Every page and message that each person gets, up to the last move before the reveal."""
    server.stack(cards)
    lines = [guest.connect() for guest in guests]
    sent = []
    for who, command in [(0, "deal"), *moves]:
        sent.append(lines[who].send(command))
        sent += [str(guest.get(path)) for guest in guests for path in (guest.path, "/")]
    sent += [update["frames"] for line in lines for update in line.catch_up()]
    for line in lines:
        line.close()
    return sent


@pytest.mark.parametrize(
    ("preset", "decks", "moves"),
    [
        (
            "classic",
            ("2H 7C AD 8S KS KC 3C 9D 9H", "2H 7C AD 8S KS 2C 3C TD 4H"),
            [(1, "hit"), (0, "hit"), (0, "stand")],
        ),
        (
            "casino",
            ("2H 7C AD 8S KS KC 3C", "2H 7C AD 8S KS 2C TD"),
            [(0, "insure"), (0, "hit")],
        ),
        (
            "casino",
            ("8H 7C TD 8S KS 9C 3C 2C 5D 5H", "8H 7C TD 8S KS 2D 3C 2C 5D AH"),
            [(0, "split"), (0, "double"), (0, "stand")],
        ),
    ],
)
def test_rounds_that_differ_only_in_hidden_cards_look_the_same(tmp_path, preset, decks, moves):
    with Server(tmp_path) as server:
        ann, bo = table_of(server, 2, preset=preset)
        ann.do("clock", to="off")
        ann.do("bet", amount=1_000)
        bo.do("bet", amount=1_000)
        guests = [ann, bo, Guest(server, ann.code)]
        guests[2].get()
    shutil.copytree(server.data_dir, tmp_path / "start")
    runs = []
    for cards in decks:
        shutil.rmtree(server.data_dir)
        shutil.copytree(tmp_path / "start", server.data_dir)
        with server:
            runs.append(everything_sent(server, guests, cards, moves))
            assert not server.room(ann.code).table.round.is_over
    assert runs[0] == runs[1]
    assert 'data-card="back"' in str(runs[0])


def test_no_players_secret_reaches_anyone_else(server):
    ann, bo = table_of(server, 2)
    claimant = Guest(server, ann.code)
    line = bo.connect()
    claimant.do("claim", name="Bo")
    room = server.room(ann.code)
    received = str(bo.get()) + str(line.catch_up())
    assert "asks for your seat" in received
    for secret in (
        *room.people.names_by_browser,
        room.door.requests[0].browser,
        *ann.http.cookies.values(),
    ):
        assert secret not in received
