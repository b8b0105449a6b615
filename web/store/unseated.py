"""Keeps those who have no seat out of what every move writes.

A table remembers up to 200 names. Its snapshot holds the seated, and `Unseated` holds the rest.
"""

from msgspec.structs import replace

from blackjack_core import Name, Seat, Seats, Value
from web.rooms.people import Member
from web.rooms.room import Room


class Unseated(Value, frozen=True):
    """Both lists are in the table's own order, with a `None` wherever someone is seated."""

    seats: tuple[Seat | None, ...]
    members: tuple[tuple[Name, Member] | None, ...]

    def joined_to(self, seated: Room) -> Room:
        seats, members = list(seated.table.seats), list(seated.people.members.items())
        return _with(
            seated,
            Seats(tuple(seat or seats.pop(0) for seat in self.seats)),
            dict(member or members.pop(0) for member in self.members),
        )


def split(room: Room) -> tuple[Room, Unseated | None]:
    """The room with only its seated people, and the others if there are any."""
    taken, members = room.table.seats.taken, room.people.members
    if len(taken) == len(members):
        return room, None
    others = Unseated(
        tuple([seat if seat.has_left else None for seat in room.table.seats]),
        tuple([None if at[0] in taken else at for at in members.items()]),
    )
    seated = {name: member for name, member in members.items() if name in taken}
    return _with(room, Seats(tuple(taken.values())), seated), others


def _with(room: Room, seats: Seats, members: dict[Name, Member]) -> Room:
    table, people = replace(room.table, seats=seats), replace(room.people, members=members)
    return replace(room, table=table, people=people)
