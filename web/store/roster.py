"""Keeps those who are not seated out of what every move writes.

A table remembers up to 200 names. Its snapshot holds only the seated, and is laid over its roster:
everyone, in order, as they were when someone unseated last changed. Most tables need no roster.
"""

from dataclasses import dataclass, field, replace

from blackjack_core import Name, Seats
from web.rooms.people import Member
from web.rooms.room import Room


@dataclass(frozen=True)
class Roster:
    seats: Seats = field(default_factory=Seats)
    members: dict[Name, Member] = field(default_factory=dict)

    @classmethod
    def of(cls, room: Room) -> "Roster":
        return cls(room.table.seats, room.people.members)

    def under(self, seated: Room) -> Room:
        """The whole room. A name that both have keeps its place here, and is spelt as seated."""
        both = (*self.members.items(), *seated.people.members.items())
        members = dict({name: (name, member) for name, member in both}.values())
        return _with(seated, self.seats.put(*seated.table.seats), members)

    def completes(self, seated: Room, whole: Room) -> bool:
        """Whether `under` would give the whole room, without the work of making it."""
        seats = self.seats.by_name | seated.table.seats.by_name
        members = self.members | seated.people.members
        return (tuple(seats.values()), list(members.items())) == (
            whole.table.seats.everyone,
            list(whole.people.members.items()),
        )


def only_the_seated(room: Room) -> Room:
    taken = room.table.seats.taken
    if len(taken) == len(room.people.members):
        return room
    return _with(room, Seats(tuple(taken.values())), {name: room.people[name] for name in taken})


def _with(room: Room, seats: Seats, members: dict[Name, Member]) -> Room:
    table, people = replace(room.table, seats=seats), replace(room.people, members=members)
    return replace(room, table=table, people=people)
