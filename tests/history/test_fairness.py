import json
from hashlib import sha256

import pytest
from click.testing import CliRunner

from tests.support.guests import table_of
from web.cli import main

CUT = "ab" * 16


def announced(guest):
    return guest.get().select_one("#commitment")["data-commitment"]


def play_out(guests):
    """With the cards as the shuffle gives them, trying every kind of move."""
    host = guests[0]
    host.do("deal")
    while (room := host.server.room(host.code)).table.waiting_for:
        mover = guests[list(room.people.members).index(room.table.waiting_for[0])]
        offered = mover.get().commands
        mover.do(next(move for move in ("insure", "split", "double", "hit") if move in offered))
    return host.http.get(
        f"{host.server.url}{host.path}/rounds/{room.table.rounds_played}.json"
    ).json()


def verify(record, tmp_path):
    (tmp_path / "round.json").write_text(json.dumps(record), encoding="utf-8-sig")
    return CliRunner().invoke(
        main, ["verify", str(tmp_path / "round.json")], catch_exceptions=False
    )


@pytest.fixture
def record(server):
    ann, bo = guests = table_of(server, 2, preset="casino")
    ann.do("bet", amount=1_000)
    bo.do("bet", amount=2_000, cut=CUT)
    return play_out(guests)


def test_only_the_cutters_first_cut_counts_and_the_secret_is_the_one_promised(server):
    ann, bo, cy = guests = table_of(server, 3)
    commitment = announced(cy)
    for guest, cut in ((ann, "1" * 32), (bo, CUT), (bo, "2" * 32), (cy, "3" * 32)):
        guest.do("bet", amount=1_000, cut=cut)
    secret = server.room(ann.code).shuffles.upcoming.shuffle.secret
    assert secret not in str(cy.get())
    shuffle = play_out(guests)["shuffle"]
    assert (shuffle["cut"], shuffle["secret"]) == (CUT, secret)
    assert sha256(secret.encode()).hexdigest() == commitment != announced(cy)
    assert secret in cy.get().select_one("#reveal").text


def test_the_secret_and_the_round_stay_hidden_while_it_is_played(server):
    (ann,) = table_of(server, 1)
    secret = server.room(ann.code).shuffles.upcoming.shuffle.secret
    server.stack("2S 9S 3S QH")
    ann.do("bet", amount=1_000)
    ann.do("deal")
    for path in ("", "/rounds", "/rounds/1", "/rounds/1.json", "/recap", "/ledger.csv", "/hint"):
        page = str(ann.get(ann.path + path))
        assert (secret in page, "QH" in page) == (False, False)


def test_a_round_whose_cutter_did_not_bet_is_uncut(server):
    ann, _bo = guests = table_of(server, 2)
    ann.do("bet", amount=1_000, cut=CUT)
    assert play_out(guests)["shuffle"]["cut"] == ""
    assert "Uncut" in ann.get(ann.path + "/rounds/1").text


def test_an_honest_round_checks_out(record, tmp_path):
    result = verify(record, tmp_path)
    assert (result.exit_code, CUT in result.output) == (0, True)


def test_a_round_with_a_skip_and_a_leaver_checks_out(server, tmp_path):
    ann, bo, cy, _di = guests = table_of(server, 4)
    for guest in guests:
        guest.do("bet", amount=1_000)
    ann.do("deal")
    cy.do("leave")
    while ann.get().phase != "betting":
        ann.skip()
    assert bo.get(ann.path + "/rounds/1").status == 200
    assert (
        verify(bo.http.get(f"{server.url}{ann.path}/rounds/1.json").json(), tmp_path).exit_code == 0
    )


def other_card(cards):
    return ("AS" if cards[:2] != "AS" else "KH") + cards[2:]


@pytest.mark.parametrize(
    ("place", "change", "named"),
    [
        ("shuffle secret", lambda secret: "0" * 64, "secret does not match"),
        ("shuffle cut", lambda cut: "0" * 32, "the shuffle gives"),
        ("dealt", other_card, "Card 1 is"),
        ("dealt", lambda cards: cards[:-3], "cards dealt"),
        ("players 1 hands 0 cards", other_card, "Bo hands 1 cards"),
        ("players 0 hands 0 profit", lambda chips: chips + 100, "Ann hands 1 profit"),
        ("players 0 profit", lambda chips: chips + 100, "Ann profit"),
        ("dealer cards", other_card, "Dealer cards"),
        ("dealer profit", lambda chips: chips - 1, "Dealer profit"),
        ("moves", lambda moves: [*moves, {"player": "Ann", "move": "hit"}], "cannot be replayed"),
        ("rules decks", lambda decks: 10**9, "cannot be replayed"),
        ("players", lambda players: "none", "not a round's JSON"),
    ],
)
def test_any_change_fails_and_is_named(record, tmp_path, place, change, named):
    *path, last = [int(key) if key.isdigit() else key for key in place.split()]
    part = record
    for key in path:
        part = part[key]
    part[last] = change(part[last])
    result = verify(record, tmp_path)
    assert (result.exit_code, named in result.output) == (1, True), result.output
