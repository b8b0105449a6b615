"""Reactions as cues, and whom one can be thrown at."""

from collections.abc import Iterable, Iterator

from web.rooms.chat import ChatLine
from web.views.cues import Cue, SeatIds
from web.views.part import NOTHING, Part


class TargetsView(Part, frozen=True):
    me: str
    friends: tuple[str, ...]


def targets_view(seated: Iterable[str], me: str) -> Part:
    """Someone who is only watching has no name here, and throws nothing."""
    return TargetsView(me, tuple(name for name in seated if name != me)) if me else NOTHING


def cues_of(lines: Iterable[ChatLine], seat_ids: SeatIds) -> Iterator[Cue]:
    """A throw names its thrower, who may be on the waiting list and so have no seat."""
    for line in lines:
        if line.reaction and line.target in seat_ids:
            yield "throw", seat_ids[line.target], line.reaction.value, line.name.text
        elif line.reaction and line.name in seat_ids:
            yield "react", seat_ids[line.name], line.reaction.value
