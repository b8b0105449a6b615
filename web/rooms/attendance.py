"""Going away and coming back: with a page closed or hidden, or idle in front of it."""

from collections.abc import Collection

from blackjack_core import Name
from web.rooms.people import Absence
from web.rooms.room import Room


def connected_browsers(room: Room) -> set[str]:
    """The seated browsers that the room believes to have a page showing."""
    seated = room.seated_browsers.items()
    return {browser for browser, name in seated if room.people[name].absence is Absence.NONE}


def with_roll_call(room: Room, here: Collection[str]) -> Room:
    """`here` is every browser that has a page showing."""
    connected = connected_browsers(room)
    for browser, name in room.seated_browsers.items():
        if browser in connected and browser not in here:
            room = room.with_member(name, absence=Absence.BRIEF)
        if browser in here and browser not in connected:
            room = room.with_member(name, absence=Absence.NONE, present_since=room.version)
    return room


def with_idle(room: Room, name: Name) -> Room:
    return room.with_member(name, is_idle=True)


def with_touch(room: Room, browser: str) -> Room:
    name = room.seated_browsers.get(browser)
    if name is None or not room.people[name].is_idle:
        return room
    return room.with_member(name, is_idle=False, present_since=room.version)
