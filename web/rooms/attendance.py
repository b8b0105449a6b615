"""Going away and coming back: with a page closed or hidden, or idle in front of it."""

from collections.abc import Collection

from blackjack_core import Name
from web.rooms.people import Absence
from web.rooms.room import Room

# The clock of someone whose time has run out before: just enough to touch the page.
SHORT_CLOCK_SECONDS = 3


def connected_browsers(room: Room) -> set[str]:
    connected = set(room.connected)
    return {browser for browser, name in room.seated_browsers.items() if name in connected}


def with_roll_call(room: Room, here: Collection[str]) -> Room:
    """`here` is every browser that has a page showing."""
    connected = connected_browsers(room)
    for browser, name in room.seated_browsers.items():
        if browser in connected and browser not in here:
            room = room.with_member(name, absence=Absence.BRIEF, absent_since=room.version)
        if browser in here and browser not in connected:
            room = room.with_member(name, absence=Absence.NONE, present_since=room.version)
    return room


def with_time_run_out(room: Room, name: Name, short_clock: int = SHORT_CLOCK_SECONDS) -> Room:
    return room.with_member(name, is_idle=True, short_clock=short_clock)


def with_passed_over(room: Room, name: Name) -> Room:
    """For someone who did not restart the game. They may just be talking, so it costs no hand."""
    return room.with_member(name, is_idle=True)


def with_fresh_start(room: Room) -> Room:
    """When play goes on, those who were only passed over are waited for again."""
    for name in room.seated_browsers.values():
        if room.people[name].is_idle and not room.people[name].short_clock:
            room = with_attention(room, name)
    return room


def with_touch(room: Room, browser: str) -> Room:
    name = room.seated_browsers.get(browser)
    return with_attention(room, name) if name and room.people[name].is_idle else room


def with_attention(room: Room, name: Name) -> Room:
    return room.with_member(name, is_idle=False, short_clock=None, present_since=room.version)
