"""One timer, and the one kind that several lists of them share."""

from collections.abc import Callable, Iterator

from blackjack_core import Name, Value
from web.rooms.outside import Outside
from web.rooms.room import Room

# How long someone may keep a table waiting that has no turn clock.
PATIENCE_SECONDS = 60
# How long a lobby, a podium or a pause waits for its host, who may be busy with the guests.
HOSTING_SECONDS = 180


class Timer(Value, frozen=True):
    seconds: float
    ring: Callable[[Room, Outside], Room]
    # Nobody could move during an outage, so a timer that waits for people starts again after one.
    waits_for_people: bool = False


# Timers with their keys.
Timers = Iterator[tuple[str, Timer]]


def wait_for(
    room: Room, name: Name, task: str, ending: Callable[[Room, Name], Room], seconds: int = 0
) -> Timers:
    """Whoever keeps others waiting becomes idle, by default after as long as a turn clock."""
    if name in room.present and len(room.present) > 1:
        seconds = seconds or room.options.clock or PATIENCE_SECONDS
        timer = Timer(seconds, lambda room, _: ending(room, name), waits_for_people=True)
        yield f"wait for {name.key} to {task}", timer
