"""What time does to a room.

`wanted` lists the timers that a room needs as it stands. `schedule` gives each a deadline, which
it keeps for as long as it is wanted. Deadlines are stored with the room, so a restart loses none.
"""

from msgspec.structs import replace

from web.rooms.finale import is_turning_bets
from web.rooms.outside import Outside
from web.rooms.room import Deadline, Room
from web.rooms.timers import between_rounds, finale, in_play, pauses, seats
from web.rooms.timers.timer import Timer

# A deadline missed by this much means that the server was asleep or could not write.
_OUTAGE_SECONDS = 3


def wanted(room: Room) -> dict[str, Timer]:
    if room.options.paused:
        of_the_game = pauses.timers(room)
    elif is_turning_bets(room):
        of_the_game = finale.timers(room)
    elif room.table.is_in_play:
        of_the_game = in_play.timers(room)
    else:
        of_the_game = between_rounds.timers(room)
    return dict((*of_the_game, *seats.timers(room)))


def schedule(room: Room, now: float) -> Room:
    deadlines = {}
    for key, timer in wanted(room).items():
        fresh = Deadline(now + timer.seconds, timer.seconds)
        running = room.deadlines.get(key, fresh)
        # A running deadline that is later than a fresh one means that the clock was set back.
        is_kept = running.seconds == fresh.seconds and running.at <= fresh.at
        deadlines[key] = running if is_kept else fresh
    return room if deadlines == room.deadlines else replace(room, deadlines=deadlines)


def ring_next(room: Room, now: float, outside: Outside) -> Room:
    """Rings the timer that has been due the longest, if there is one."""
    timers = wanted(room)
    due = [key for key in timers if key in room.deadlines and room.deadlines[key].at <= now]
    if not due:
        return room
    key = min(due, key=lambda key: room.deadlines[key].at)
    if timers[key].waits_for_people and now > room.deadlines[key].at + _OUTAGE_SECONDS:
        return with_fresh_clocks(room)
    return timers[key].ring(room, outside)


def with_fresh_clocks(room: Room) -> Room:
    """Drops the deadlines that wait for people, for `schedule` to set again."""
    clocks = {key for key, timer in wanted(room).items() if timer.waits_for_people}
    kept = {key: deadline for key, deadline in room.deadlines.items() if key not in clocks}
    return replace(room, deadlines=kept)
