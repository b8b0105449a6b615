"""The timers of a pause. Nothing on the felt moves during one."""

from msgspec.structs import replace

from web.rooms.attendance import resumed
from web.rooms.room import Room
from web.rooms.timers.timer import HOSTING_SECONDS, Timer, Timers

# Once most are back after an outage, the rest get this long to follow.
STRAGGLERS_SECONDS = 5


def timers(room: Room) -> Timers:
    if room.pause.awaited:
        yield from _after_an_outage(room)
    elif not room.pause.is_long:
        is_long = replace(room.pause, is_long=True)
        yield "long pause", Timer(HOSTING_SECONDS, lambda room, _: room.paused(is_long))


def _after_an_outage(room: Room) -> Timers:
    awaited = [name for name in room.pause.awaited if name in room.table.seats]
    back = [name for name in awaited if name in room.connected]
    if 2 * len(back) > len(awaited):
        seconds = 0 if back == awaited else STRAGGLERS_SECONDS
        yield "most are back", Timer(seconds, lambda room, _: resumed(room), waits_for_people=True)
