"""A round gone through again, to see each move as its player did."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from msgspec.structs import replace

from blackjack_core import flow
from blackjack_core.events import MoveForced, MoveMade, WalkedAway
from blackjack_core.round import Round
from blackjack_core.seats import Bankroll, Seat
from blackjack_core.seen import SeenRound


def moves_made(round_: Round) -> Iterator[tuple[SeenRound, MoveMade | MoveForced]]:
    """Each move so far, with the round as its player saw it just before."""
    return moves_between(_played_again(round_))


def moves_between(stages: Iterable[Round]) -> Iterator[tuple[SeenRound, MoveMade | MoveForced]]:
    """The same, for a caller that has kept the round as it was dealt and after each move."""
    for before, after in pairwise(stages):
        event = next(iter(after.events[len(before.events) :]), None)
        if isinstance(event, MoveMade | MoveForced):
            yield before.seen_by(event.player), event


def _played_again(round_: Round) -> Iterator[Round]:
    yield (again := _dealt_again(round_))
    for name, choice in round_.choices.items():
        yield (again := flow.choose(again, name, choice))
    for event in round_.events:
        if isinstance(event, WalkedAway) and not again.is_over:
            yield (again := flow.walk_away(again, event.player))
        if isinstance(event, MoveMade | MoveForced):
            yield (again := flow.answer(again, event))


def _dealt_again(round_: Round) -> Round:
    chips = round_.chips_at_deal
    seats = [
        Seat(each.name, Bankroll(chips[each.name]), each.bet, side_wagers=each.side_wagers)
        for each in round_.players
    ]
    shoe = replace(round_.shoe, drawn=0)
    return flow.deal(Round(round_.number, round_.rules, shoe, twist=round_.twist), seats)
