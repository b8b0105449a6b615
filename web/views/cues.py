"""The engine's events as cues, which tell a screen what to move and to sound.

A cue names a place on the felt by its element's id, and holds nothing that the felt does not show.
"""

from collections.abc import Iterable, Iterator, Mapping

from blackjack_core import Move, Name, Settlement
from blackjack_core.events import (
    CardDealt,
    DealerDrew,
    Event,
    HoleCardDealt,
    HoleCardTurned,
    MoveMade,
    RoundEnded,
    SideBetSettled,
)

# What happened, where, and to what: ("card", "seat-2", "TH").
Cue = tuple[str, str, *tuple[str | int, ...]]
SeatIds = Mapping[Name | None, str]

_STAKING_MOVES = (Move.DOUBLE, Move.SPLIT, Move.INSURE)


def by_frame(
    events: Iterable[Event], settlement: Settlement | None, seat_ids: SeatIds
) -> list[list[Cue]]:
    return [list(_of_events(step, settlement, seat_ids)) for step in _by_dealers_card(events)]


def _of_events(
    events: Iterable[Event], settlement: Settlement | None, seat_ids: SeatIds
) -> Iterator[Cue]:
    """Someone who has left has no seat, and so no cues."""
    for event in events:
        match event:
            case CardDealt(player, card) if player in seat_ids:
                yield "card", seat_ids[player], str(card)
            case MoveMade(player, move) if player in seat_ids and move in _STAKING_MOVES:
                yield "stake", seat_ids[player], move.value
            case SideBetSettled(player, wager) if player in seat_ids and wager.line:
                yield "side", seat_ids[player], wager.on.value
            case DealerDrew(card):
                yield "card", "dealer", str(card)
            case HoleCardDealt():
                yield "card", "dealer", "back"
            case HoleCardTurned(card):
                yield "turn", "dealer", str(card)
            case RoundEnded() if settlement:
                for name, result in settlement.players.items():
                    if name in seat_ids:
                        yield "pay", seat_ids[name], result.profit


def _by_dealers_card(events: Iterable[Event]) -> list[list[Event]]:
    """The end of a round: play, the hole card, each card that follows it, and the settlement."""
    steps: list[list[Event]] = [[]]
    for event in events:
        is_drawn = isinstance(event, DealerDrew) and len(steps) > 1
        if is_drawn or isinstance(event, HoleCardTurned | RoundEnded):
            steps.append([])
        steps[-1].append(event)
    return steps
