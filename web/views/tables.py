"""One of a browser's tables, in a list of them."""

from msgspec import Struct

from web.rooms.looks import Look
from web.rooms.room import Room


class TableSummary(Struct, frozen=True):
    code: str
    title: str
    people: list[tuple[str, Look]]
    my_chips: int | None


def summary_of(room: Room, browser: str) -> TableSummary:
    me = room.people.names_by_browser[browser]
    people = [(name.text, room.people.look_of(name)) for name in room.table.seats.taken or [me]]
    return TableSummary(room.code, room.options.title, people, room.chips_of(me))
