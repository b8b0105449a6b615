"""A round gone through again, to see each move as its player did."""

from collections.abc import Iterator
from dataclasses import replace

from blackjack_core import flow
from blackjack_core.events import MoveForced, MoveMade, WalkedAway
from blackjack_core.round import Round
from blackjack_core.seats import Bankroll, Seat
from blackjack_core.seen import SeenRound


def moves_made(round_: Round) -> Iterator[tuple[SeenRound, MoveMade | MoveForced]]:
    """Each move so far, with the round as its player saw it just before."""
    again = _dealt_again(round_)
    for event in round_.events:
        if isinstance(event, WalkedAway):
            again = flow.walk_away(again, event.player)
        if isinstance(event, MoveMade | MoveForced):
            yield again.seen_by(event.player), event
            again = flow.answer(again, event)


def _dealt_again(round_: Round) -> Round:
    chips = round_.chips_at_deal
    seats = [
        Seat(each.name, Bankroll(chips[each.name]), each.bet, side_wagers=each.side_wagers)
        for each in round_.players
    ]
    return flow.deal(Round(round_.number, round_.rules, replace(round_.shoe, drawn=0)), seats)
