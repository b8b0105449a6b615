"""Each state that a page can be in. A state is made afresh, and gives its viewer and its path."""

from contextlib import closing

from msgspec.structs import replace

from blackjack_core import PARTY, TWISTS
from blackjack_core.daily import HANDS
from tests.support.daily_forms import DailyPlayer
from tests.support.decks import deck
from tests.support.guests import Guest, deal, table_of
from tests.support.waiting import until, until_skippable
from web.rooms.rules_form import as_fields

PAIRS = deck("8 8", "9 9", dealer="T 7", draws="2 3 2 3")


def at_table(guest):
    return guest, guest.path


def host_alone(server):
    return at_table(*table_of(server, 1))


def host_betting(server):
    host, guest = table_of(server, 2, preset="casino")
    guest.act("bet", amount=1_000)
    return at_table(host)


def bet_placed(server):
    _host, guest = table_of(server, 2)
    guest.act("bet", amount=1_000)
    return at_table(guest)


def _in_play(server, cards=PAIRS, **fields):
    guests = table_of(server, 2, **{"preset": "casino"} | fields)
    deal(guests, cards)
    return guests


def insurance(server):
    return at_table(_in_play(server, deck("T 9", "T 9", dealer="A 7"))[0])


def my_turn(server):
    return at_table(_in_play(server)[0])


def before_my_turn(server):
    return at_table(_in_play(server)[1])


def a_friend_is_slow(server):
    host, _guest = _in_play(server)
    host.act("stand")
    until_skippable(server, host.code)
    return at_table(host)


def paused(server):
    host, _guest = _in_play(server)
    host.act("pause")
    return at_table(host)


def result(server):
    host, guest = _in_play(server)
    host.act("stand")
    guest.act("stand")
    return at_table(host)


def result_alone(server):
    (host,) = table_of(server, 1)
    deal([host], deck("A K", dealer="T 7"))
    return at_table(host)


def broke(server):
    (host,) = table_of(server, 1)
    deal([host], deck("T 9", dealer="T T"), amount=100_000)
    host.act("stand")
    return at_table(host)


def lobby(server):
    return at_table(table_of(server, 2, preset="party")[0])


def _match(server):
    guests = table_of(server, 2, preset="party")
    guests[0].act("clock", to="off")
    deal(guests, deck("T 9", "A K", dealer="T 9"))
    guests[0].act("stand")
    return guests


def result_in_a_match(server):
    return at_table(_match(server)[0])


def _race(server):
    guests = _match(server)
    for guest in guests:
        guest.act("next-bet")
    return guests


def behind_in_a_match(server):
    return at_table(_race(server)[0])


def leading_a_match(server):
    return at_table(_race(server)[1])


def lobby_without_twists(server):
    host, _guest = table_of(server, 2, preset="party")
    host.act("rules", **as_fields(replace(PARTY, twists=False)))
    return at_table(host)


def twist_announced(server):
    host, _guest = _match(server)
    server.announce(host.code, "showdown")
    host.act("next-bet")
    return at_table(host)


def _asked(twist):
    def state(server):
        guests = table_of(server, 2, preset="party")
        server.announce(guests[0].code, twist)
        deal(guests, PAIRS)
        return at_table(guests[0])

    state.__name__ = f"asked in {twist}"
    return state


def podium(server):
    host, _guest = guests = table_of(server, 2)
    host.act("last-round", to="on")
    deal(guests, deck("A K", "A K", dealer="T 7"))
    return at_table(host)


def podium_with_a_line(server):
    host, *_friends = guests = table_of(server, 7)
    Guest(server, host.code).do("sit", name="Max")
    host.act("last-round", to="on")
    deal(guests[:3], deck("A K", "A K", "A K", dealer="T 7"))
    return at_table(host)


def newcomer(server):
    host, _guest = table_of(server, 2)
    return at_table(Guest(server, host.code))


def _deserted(server, count):
    """Only the host has a page open."""
    host, *_friends = guests = table_of(server, count)
    with closing(host.connect()):
        until(lambda: server.advance(3) or len(server.room(host.code).connected) == 1)
    return guests


def returning(server):
    return at_table(Guest(server, _deserted(server, 7)[0].code))


def _asking(server, *names):
    host, *_friends = _deserted(server, 3)
    askers = [Guest(server, host.code) for _ in names]
    for asker, name in zip(askers, names, strict=True):
        asker.act("claim", name=name)
    return host, *askers


def asking_for_a_seat(server):
    return at_table(_asking(server, "Bo")[1])


def asked_for_a_seat(server):
    return at_table(_asking(server, "Ann")[0])


def asked_for_two_seats(server):
    return at_table(_asking(server, "Bo", "Cy")[0])


def seat_lost(server):
    host, guest = _deserted(server, 2)
    Guest(server, host.code).act("claim", name="Bo")
    host.act("approve", claim=server.room(host.code).door.requests[0].number)
    # "Played here before?" would otherwise turn up later, when the others are seen to have gone.
    until(lambda: server.advance(3) or not server.room(host.code).connected)
    return at_table(guest)


TABLES = (
    *(host_alone, host_betting, bet_placed, insurance, my_turn, before_my_turn, a_friend_is_slow),
    *(paused, result, result_alone, broke),
    *(lobby, result_in_a_match, behind_in_a_match, leading_a_match, podium, podium_with_a_line),
    *(lobby_without_twists, twist_announced, *(_asked(it.text) for it in TWISTS if it.question)),
    *(newcomer, returning, asking_for_a_seat, asked_for_a_seat, asked_for_two_seats, seat_lost),
)


def _page(path):
    def state(server):
        host, table = podium(server)
        return host, path.replace("TABLE", table)

    state.__name__ = path
    return state


def _daily(*sent):
    def state(server):
        (player := DailyPlayer(server)).play(*sent)
        return player.guest, "/daily"

    state.__name__ = f"the daily ten after {sent}"
    return state


def daily_result(server):
    (player := DailyPlayer(server)).play(*["stand", "next"] * HANDS)
    return player.guest, "/daily"


DAILY = (_daily(), _daily("stand"), daily_result)

PAGES = tuple(
    map(
        _page,
        (
            "/",
            # A given hand, which has every move. A random one has other buttons at each load.
            "/practice?cards=8S+8H&up=TD",
            *("/learn", "/learn/1/h", "/learn/1/hs", "/tv/ACDEFH"),
            *(f"TABLE/{page}" for page in ("rules", "chart", "continue", "pair", "recap")),
            *(f"TABLE/{page}" for page in ("rounds", "rounds/1", "season", "share")),
            "TABLE/board",
        ),
    )
)
