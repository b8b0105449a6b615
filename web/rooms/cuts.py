"""Who cuts the deck. The host runs the server, so a guest does, in rotation."""

import re
from dataclasses import replace

from blackjack_core import Name, Status, require
from web.rooms.room import Room
from web.rooms.round_log import Cutting
from web.text.reasons import WebReason

_CUT = re.compile("[0-9a-f]{32}")


def with_cutter(room: Room) -> Room:
    """Follows every change. Once a guest has cut, that round's secret and cut are fixed."""
    cutting, candidates = room.cutting, _guests(room) or [room.host]
    if cutting.cutter in candidates or (cutting.shuffle.cut and not cutting.is_by_host):
        return room
    # A host who cut while alone could know the order, so a guest gets a new secret to cut.
    shuffle = Cutting().shuffle if cutting.shuffle.cut else cutting.shuffle
    return replace(room, cutting=Cutting(shuffle, candidates[0], candidates[0] == room.host))


def may_cut(room: Room, name: Name | None) -> bool:
    """Nobody else adds anything, or whoever bet last could try values until the deck suited."""
    return name is not None and name == room.cutting.cutter and not room.cutting.shuffle.cut


def with_cut(room: Room, name: Name, cut: str, commitment: str) -> Room:
    """A page that slept through a round would cut a shuffle that it never saw."""
    require(commitment in ("", room.cutting.shuffle.commitment), WebReason.MOVED_ON)
    if not (cut and may_cut(room, name)):
        return room
    require(_CUT.fullmatch(cut), WebReason.BAD_REQUEST)
    shuffle = replace(room.cutting.shuffle, cut=cut)
    return replace(room, cutting=replace(room.cutting, shuffle=shuffle))


def _guests(room: Room) -> list[Name | None]:
    """From the seat after the last cutter's, with those who are here and have yet to bet first."""
    seats = room.table.seats.everyone
    last = room.log.cutting.cutter if room.log else None
    start = next((place + 1 for place, seat in enumerate(seats) if seat.name == last), 0)
    people = set(room.seated_browsers.values()) - {room.host}
    guests = [
        s for s in seats[start:] + seats[:start] if s.name in people and s.status is Status.PLAYING
    ]
    guests.sort(key=lambda seat: (seat.name not in room.present, seat.bet is not None))
    return [seat.name for seat in guests]
