"""The most crowded table that the rules allow, phase by phase."""

from tests.support.decks import deck
from tests.support.guests import Guest

LONG_NAMES = [f"{first}나다라마바사아자차" for first in "김이박최정강조"]


def crowded_table(server, **fields):
    host = Guest(server)
    host.create(LONG_NAMES[0], preset="casino", **fields)
    host.do("clock", to="60")
    friends = [Guest(server, host.code) for _ in LONG_NAMES[1:]]
    for name, friend in zip(LONG_NAMES[1:], friends, strict=True):
        friend.do("sit", name=name)
    return [host, *friends]


def crowded_round(guests, amount=12_500):
    """Plays a round in which two players split four ways, and yields at each new look of it."""
    host, second, third, *rest = guests
    yield "empty"
    for guest in guests:
        guest.do("bet", amount=amount)
    yield "bets"
    hands = ("8 8", "9 9", "2 3", "A K", "T 6", "Q J", "5 6")
    draws = "8 8 2 3 2 3 4 9 A 5 2 K   9 9 T 7 2 K   2 A 4 A 3   Q   9   T 4"
    host.server.stack(deck(*hands, dealer="A 4", draws=draws))
    host.do("deal")
    yield "insurance"
    for guest in guests:
        guest.do("insure")
    yield "five-moves"
    _play(host, "split split hit hit hit stand double split hit")
    yield "four-hands"
    _play(host, "hit")
    _play(second, "split split stand stand split stand stand")
    _play(third, "hit hit hit hit hit stand")
    yield "waiting"
    for guest, command in zip(rest[1:], ("hit", "surrender", "double"), strict=True):
        guest.do(command)
    yield "results"


def _play(guest, commands):
    for command in commands.split():
        guest.do(command)
