"""Reactions as cues."""

from collections.abc import Iterable, Iterator

from web.rooms.chat import ChatLine
from web.views.cues import Cue, SeatIds


def cues_of(lines: Iterable[ChatLine], seat_ids: SeatIds) -> Iterator[Cue]:
    for line in lines:
        if line.reaction and line.name in seat_ids:
            yield "react", seat_ids[line.name], line.reaction.value
