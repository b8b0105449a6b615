"""The most crowded tables that the rules allow, phase by phase."""

from msgspec.structs import replace

from blackjack_core import PARTY, SideBet
from tests.support.decks import deck
from tests.support.guests import Guest
from tests.support.waiting import until
from web.rooms.rules_form import as_fields

LONG_NAMES = [f"{first}나다라마바사아자차" for first in "김이박최정강조"]


def crowded_table(server, **fields):
    host = Guest(server)
    host.create(LONG_NAMES[0], preset="casino", **fields)
    host.act("clock", to="60")
    host.act("counting", to="show")
    friends = [Guest(server, host.code) for _ in LONG_NAMES[1:]]
    for name, friend in zip(LONG_NAMES[1:], friends, strict=True):
        friend.act("sit", name=name)
    return [host, *friends]


def crowded_round(guests, amount=12_500):
    """Plays a round in which two players split four ways, and yields at each new look of it."""
    host, second, third, *rest = guests
    yield "empty"
    for guest in guests:
        guest.act("bet", amount=amount, **{on.value: 2_500 for on in SideBet})
    yield "bets"
    hands = ("8 8", "9 9", "2 3", "A K", "T 6", "Q J", "5 6")
    draws = "8 8 2 3 2 3 4 9 A 5 2 K   9 9 T 7 2 K   2 A 4 A 3   Q   9   T 4"
    host.server.stack(deck(*hands, dealer="A 4", draws=draws))
    host.act("deal")
    yield "insurance"
    for guest in guests:
        guest.act("insure")
    yield "five-moves"
    _play(host, "split split hit hit hit stand double split hit")
    yield "four-hands"
    _play(host, "hit")
    _play(second, "split split stand stand split stand stand")
    _play(third, "hit hit hit hit hit stand")
    yield "waiting"
    for guest, command in zip(rest[1:], ("hit", "surrender", "double"), strict=True):
        guest.act(command)
    yield "results"


def _play(guest, commands):
    line = guest.connect()  # Quicker than a page for each move.
    for command in commands.split():
        assert line.send(command) == {}


def crowded_party(server):
    """Twelve long names, in a match of five rounds."""
    names = [f"{first}나다라마바사아자차" for first in "김이박최정강조윤장임한오"]
    host = Guest(server)
    rules = as_fields(replace(PARTY, match_rounds=5, twists=False))
    host.create(names[0], preset="party", **{f"party-{name}": each for name, each in rules.items()})
    host.act("clock", to="60")
    host.act("hints", to="on")
    host.act("title", title="금요일 밤의 블랙잭 대회 그리고 야식까지 함께")
    friends = [Guest(server, host.code) for _ in names[1:]]
    for name, friend in zip(names[1:], friends, strict=True):
        friend.act("sit", name=name)
    return [host, *friends]


def crowded_match(guests):
    """Yields at each new look of the match."""
    host, second, *_rest = guests
    lines = [guest.connect() for guest in guests]

    def reconnect():
        """A line answers no ping while its test is looking at a page, and is dropped."""
        lines[:] = [guest.connect() for guest in guests]

    def bet():
        for line in lines:
            assert line.send("bet", amount=12_500) == {}

    def play_a_round():
        """A slow test has seen the last result for long enough, and the round deals itself."""
        played = host.server.room(host.code).table.rounds_played
        bet()
        lines[0].send("deal", decision=played)
        until(lambda: host.server.room(host.code).table.rounds_played > played)

    bet()
    yield "lobby"
    reconnect()
    hands = ("8 8", "9 9", "2 3", "T 6", "Q J", "5 6", "T 7", "K 9", "4 4", "A 6", "7 7", "J 2")
    host.server.stack(deck(*hands, dealer="6 T", draws="8 2 8 3 2 3   9 2 9 3 2 3   2 A 4 A   K"))
    host.act("deal")
    _play(host, "split split split")
    _play(second, "split split split")
    _play(guests[2], "hit hit hit hit")
    yield "playing"
    reconnect()
    for line in lines:
        while line.send("stand") == {}:
            pass
    yield "results"
    reconnect()
    host.server.stack(deck(*["A K"] * 12, dealer="T 8"))
    for _ in range(3):
        play_a_round()
    for line in lines[::2]:
        line.send("bet", amount=12_500)
    yield "last round"
    reconnect()
    play_a_round()
    yield "podium"
