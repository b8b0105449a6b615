"""Names that were never played under are let go, so that they cannot fill a table's memory."""

from msgspec.structs import replace

from blackjack_core import Forget, Name, require
from web.rooms.room import Room
from web.text.reasons import WebReason

MAX_NAMES = 200


def is_spare(room: Room, name: Name) -> bool:
    """Whether nothing would be lost with this name: no round, seat, removal or takeover."""
    is_taken_over = any(takeover.name == name for takeover in room.door.takeovers)
    if room.people[name].is_removed or is_taken_over or name in room.door.waiting:
        return False
    return name not in room.table.seats.by_name or room.table.allows(Forget(name))


def forget(room: Room, name: Name) -> Room:
    if name in room.table.seats.by_name:
        room = room.apply(Forget(name))
    door = room.door.without_requests(lambda request: request.name == name)
    return replace(room, people=room.people.without(name), door=door)


def with_space_for(room: Room, name: Name) -> Room:
    if name in room.people.members or len(room.people.members) < MAX_NAMES:
        return room
    guests = (each for each in room.people.members if each != room.people.host)
    spare = [each for each in guests if is_spare(room, each)]
    require(spare, WebReason.TOO_MANY_NAMES, limit=MAX_NAMES)
    return forget(room, spare[0])
