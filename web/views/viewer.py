"""Who is looking at a table."""

from blackjack_core import Name, Seat, Value
from web.rooms.actions.moving_seats import seat_to_take_back
from web.rooms.people import Member, Role
from web.rooms.room import Room


class Viewer(Value, frozen=True):
    role: Role
    # Someone who is seated has all three. Someone on the waiting list has only `member`.
    name: Name | None
    seat: Seat | None
    member: Member | None
    # The name of a seat that this browser lost, and can take back.
    old_seat: str
    # The name that they chat under, whether they are seated or waiting.
    speaks_as: str

    @classmethod
    def of(cls, room: Room, browser: str) -> "Viewer":
        name = room.seated_browsers.get(browser)
        takeover = room.door.takeovers and seat_to_take_back(room, browser)
        known_as = name or room.seated_or_waiting(browser)
        seat = room.table.seats.taken[name] if name else None
        member = room.people.members[known_as] if known_as else None
        old_seat = takeover.name.text if takeover else ""
        speaks_as = known_as.text if known_as else ""
        return cls(room.role_of(browser), name, seat, member, old_seat, speaks_as)
