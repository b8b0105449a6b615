import time

from web.rooms.skipping import can_be_skipped


def until(condition, seconds=15):
    """The condition's value, as soon as it is true."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return value


def until_skippable(server, code):
    """Lets whoever is deciding take long enough to be skipped."""
    until_timers_bring(
        server,
        code,
        lambda room: all(can_be_skipped(room, each) for each in room.table.decisions.values()),
    )


def until_timers_bring(server, code, condition):
    """Sets the clock to each deadline in turn. To run far past one would count as an outage."""

    def has_come():
        room = server.room(code)
        if not condition(room) and room.due_at and room.due_at > server.now:
            server.advance_to(room.due_at)
        return condition(room)

    until(has_come)
