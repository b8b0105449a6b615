"""A full table's waiting list. A place on it is a promise, which a later lock does not break."""

from msgspec.structs import replace

from blackjack_core import Leave, Name, Sit, require
from web.rooms.attendance import with_attention
from web.rooms.people import Absence
from web.rooms.room import Room
from web.text.reasons import WebReason

MAX_WAITING = 30


def has_seat_for(room: Room, name: Name | None) -> bool:
    """Whether this person would be seated at once, with nobody before them in the line."""
    if name and room.table.is_dealt_in(name):
        return True
    return can_make_room(room) and not room.door.waiting


def seat_or_list(room: Room, name: Name) -> Room:
    if name in room.table.seats or name in room.door.waiting:
        return room
    if has_seat_for(room, name):
        return _seated(room, name)
    room = room.with_member(name, absence=Absence.NONE)
    if name == room.people.host:  # It is their table, so they go first.
        return room.with_door(replace(room.door, waiting=(name, *room.door.waiting)))
    require(len(room.door.waiting) < MAX_WAITING, WebReason.WAITING_LIST_FULL)
    return room.with_door(replace(room.door, waiting=(*room.door.waiting, name)))


def can_make_room(room: Room) -> bool:
    """A seat is free, or a bot can give one up, which it does only between rounds."""
    return room.table.has_free_seat or bool(room.bots and not room.table.is_in_play)


def seat_the_next(room: Room) -> Room:
    while room.door.waiting and can_make_room(room):
        name = room.door.waiting[0]
        room = without(room, name)
        # A stored list may hold a lookalike of a player's name. Its owner must choose another.
        if name.among(room.table.seats.by_name) in (None, name):
            room = _seated(room, name)
    return room


def without(room: Room, name: Name) -> Room:
    return room.with_door(room.door.without_waiting(name))


def with_seat_for(room: Room, name: Name) -> Room:
    room = room.apply(Sit(name)).past_the_result(name)
    beside = (seat.name for seat in room.table.occupied)
    return replace(room, people=room.people.with_own_look(name, beside))


def _seated(room: Room, name: Name) -> Room:
    if not (room.table.has_free_seat or room.table.is_dealt_in(name)):
        room = room.apply(Leave(room.bots[-1]))
    return with_attention(with_seat_for(room, name).with_member(name, absence=Absence.NONE), name)
