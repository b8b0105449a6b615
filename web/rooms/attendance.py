"""Going away and coming back: with a page closed or hidden, or idle in front of it."""

from collections.abc import Collection

from msgspec.structs import replace

from blackjack_core import Name
from web.rooms.pauses import Pause
from web.rooms.people import Absence
from web.rooms.room import Room

# The clock of someone whose time has run out before: just enough to touch the page.
SHORT_CLOCK_SECONDS = 3
# With fewer people, one or two who look away together are no sign that the network has failed.
_FEWEST_FOR_AN_OUTAGE = 3


def connected_browsers(room: Room) -> set[str]:
    expected = room.expected_browsers.items()
    return {browser for browser, name in expected if room.people[name].is_connected}


def with_roll_call(room: Room, here: Collection[str]) -> Room:
    """`here` is every browser that has a page showing."""
    connected, before = connected_browsers(room), room.connected
    for browser, name in room.expected_browsers.items():
        if browser in connected and browser not in here:
            room = room.with_member(name, absence=Absence.BRIEF)
        if browser in here and browser not in connected:
            room = room.with_member(name, absence=Absence.NONE, present_since=room.version)
    if room.table.kind.is_racing and not room.options.paused:
        return _paused_if_most_are_cut_off(room, (*room.just_cut_off, *before))
    return room


def _paused_if_most_are_cut_off(room: Room, lately_here: Collection[Name]) -> Room:
    """Otherwise they would all play the minimum and stand, until the network came back."""
    people = tuple(name for name in room.seated_browsers.values() if name in lately_here)
    cut_off = tuple(name for name in people if name not in room.connected)
    if len(people) >= _FEWEST_FOR_AN_OUTAGE and 2 * len(cut_off) > len(people):
        return room.paused(Pause(awaited=people))
    return replace(room, just_cut_off=cut_off)


def resumed(room: Room) -> Room:
    """A clock may have run out before an outage was noticed, so that makes nobody idle."""
    for name in room.pause.awaited:
        if name in room.table.seats:
            room = room.with_member(name, is_idle=False, short_clock=None)
    return with_fresh_start(room).unpaused()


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
