"""The engine's events as cues, which tell a screen what to move and to sound.

A cue names a place on the felt by its element's id, and holds nothing that the felt does not show.
"""

from collections.abc import Iterable, Iterator, Mapping

from blackjack_core import Card, Move, Name, Settlement
from blackjack_core.events import (
    CardDealt,
    CardDealtFaceDown,
    CardPassed,
    DealerDrew,
    Event,
    HoleCardDealt,
    HoleCardTurned,
    MoveMade,
    RoundEnded,
    SideBetSettled,
)
from web.views.frame import Frame

# What happened, where, and to what: ("card", "seat-2", "TH").
Cue = tuple[str, str, *tuple[str | int, ...]]
Cued = tuple[Frame, list[Cue]]
SeatIds = Mapping[Name | None, str]

_STAKING_MOVES = (Move.DOUBLE, Move.SPLIT, Move.INSURE)


def by_frame(
    events: Iterable[Event],
    settlement: Settlement | None,
    seat_ids: SeatIds,
    open_card: Card | None = None,
) -> list[list[Cue]]:
    """`open_card` is a hole card that a twist deals face up, and which so is never turned."""
    steps = _by_dealers_card(events)
    if open_card:
        del steps[1:2]
    return [list(_of_events(step, settlement, seat_ids, open_card)) for step in steps]


def _of_events(
    events: list[Event], settlement: Settlement | None, seat_ids: SeatIds, open_card: Card | None
) -> Iterator[Cue]:
    """Someone who has left has no seat, and so no cues."""
    for event in events:
        match event:
            case CardDealt(player, card) if player in seat_ids:
                yield "card", seat_ids[player], str(card)
            case CardDealtFaceDown(player) if player in seat_ids:
                yield "card", seat_ids[player], "back"
            case CardPassed(player, card, to) if to in seat_ids:
                yield "pass", seat_ids[to], str(card), seat_ids.get(player, "dealer")
            case MoveMade(player, move) if player in seat_ids and move in _STAKING_MOVES:
                yield "stake", seat_ids[player], move.value
            case SideBetSettled(player, wager) if player in seat_ids and wager.line:
                yield "side", seat_ids[player], wager.on.value
            case DealerDrew(card):
                yield "card", "dealer", str(card)
            case HoleCardDealt():
                yield "card", "dealer", str(open_card or "back")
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
