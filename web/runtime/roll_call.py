"""Keeps each room's record of who is away in step with who is really looking at it."""

from collections.abc import Callable, Collection

from web.rooms.attendance import connected_browsers, with_roll_call
from web.rooms.room import Room
from web.runtime.manager import RoomManager
from web.runtime.presence import GRACE_SECONDS, Attendance, Presence

# After a start, everyone gets this long to reconnect before they are missed.
_RECONNECT_SECONDS = 20


class RollCall:
    def __init__(
        self,
        manager: RoomManager,
        looking: Callable[[], Attendance],
        presence: Presence,
        has_new_address: bool = False,
    ) -> None:
        """`looking` gives every table that is open here, with the browsers whose page shows."""
        self._manager = manager
        self._looking = looking
        self._presence = presence
        self._rooms: dict[str, Room] = {}
        self._started_at = manager.clock()
        # Those who knew only the old address are not coming back by themselves.
        self._reconnect_seconds = GRACE_SECONDS if has_new_address else _RECONNECT_SECONDS

    def follow(self, code: str, room: Room | None) -> None:
        if room is None:
            self._rooms.pop(code, None)
        elif code not in self._rooms or self._rooms[code].version < room.version:
            self._rooms[code] = room

    def saw(self, room: Room, browser: str, seconds: float = GRACE_SECONDS) -> Room:
        """Someone who comes back is back at once, not at the next roll call."""
        if browser not in room.expected_browsers:
            return room
        self.follow(room.code, room)
        self._presence.mark_seen({room.code: [browser]}, until=self._manager.clock() + seconds)
        if browser not in connected_browsers(room):
            self._record(room, {browser, *connected_browsers(room)})
        return self._rooms.get(room.code, room)

    def rooms(self) -> list[Room]:
        return list(self._rooms.values())

    def pause_for(self, room: Room, silent: set[str]) -> bool:
        """Counts these browsers as gone at once, if that pauses the match. A few are given time."""
        here = connected_browsers(room) - silent
        if not (silent and with_roll_call(room, here).options.paused):
            return False
        self._presence.mark_seen({room.code: silent}, until=self._manager.clock())
        self._record(room, here)
        return True

    def call(self) -> None:
        now, looking = self._manager.clock(), self._looking()
        self._presence.mark_seen(looking, until=now + GRACE_SECONDS)
        self._manager.attempts.forget_old(now)
        self._started_at = min(self._started_at, now)  # The clock may have been set back.
        if now < self._started_at + self._reconnect_seconds:
            return
        for code, here in self._presence.here(list(self._rooms), now).items():
            if room := self._rooms.get(code):
                self._check(room, here, is_open=code in looking)

    def _check(self, room: Room, here: Collection[str], is_open: bool) -> None:
        connected = connected_browsers(room)
        # Another process may have rung the clock of someone whose form was refused here.
        is_misjudged = self._manager.attempts.wrongly_idle(room)
        if is_misjudged or connected != room.expected_browsers.keys() & here:
            self._record(room, here)
        elif not (connected or is_open):
            del self._rooms[room.code]

    def _record(self, seen: Room, here: Collection[str]) -> None:
        def take_roll(room: Room) -> Room:
            arrived_meanwhile = connected_browsers(room) - connected_browsers(seen)
            return with_roll_call(room, {*here, *arrived_meanwhile})

        if not self._manager.is_failing(seen.code):
            with self._manager.in_background(seen.code):
                self._manager.change(seen.code, take_roll)
