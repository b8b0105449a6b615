"""Keeps each room's record of who is away in step with who is really looking at it."""

from collections.abc import Collection

from web.live.screens import Screens
from web.rooms.room import Room
from web.rooms.timing import with_roll_call
from web.runtime.manager import RoomManager
from web.runtime.presence import GRACE_SECONDS, Presence

# With JavaScript off there is no socket, and loading a page is the only sign of life.
PAGE_SECONDS = 30
_RECONNECT_SECONDS = 20


class RollCall:
    def __init__(self, manager: RoomManager, screens: Screens, presence: Presence) -> None:
        self._manager = manager
        self._screens = screens
        self._presence = presence
        self._rooms: dict[str, Room] = {}
        # After a restart, everyone gets time to reconnect before they are missed.
        self._patient_until = manager.clock() + _RECONNECT_SECONDS

    def follow(self, code: str, room: Room | None) -> None:
        if room is None:
            self._rooms.pop(code, None)
        elif code not in self._rooms or self._rooms[code].version < room.version:
            self._rooms[code] = room

    def saw(self, room: Room, browser: str, seconds: float = GRACE_SECONDS) -> Room:
        """Someone who comes back is back at once, not at the next roll call."""
        if browser not in room.seated_browsers:
            return room
        self.follow(room.code, room)
        self._presence.vouch({room.code: [browser]}, until=self._manager.clock() + seconds)
        if room.seated_browsers[browser] not in room.present:
            self._record(room, {browser, *_present_browsers(room)})
        return self._rooms.get(room.code, room)

    def call(self) -> None:
        now = self._manager.clock()
        looking = {
            code: {screen.browser for screen in self._screens.at(code) if screen.is_visible}
            for code in self._screens.codes
        }
        self._presence.vouch(looking, until=now + GRACE_SECONDS)
        if now < self._patient_until:
            return
        for code, here in self._presence.here(list(self._rooms), now).items():
            if room := self._rooms.get(code):
                self._check(room, here)

    def _check(self, room: Room, here: Collection[str]) -> None:
        if _present_browsers(room) != room.seated_browsers.keys() & here:
            self._record(room, here)
        elif not room.present and room.code not in self._screens.codes:
            del self._rooms[room.code]

    def _record(self, room: Room, here: Collection[str]) -> None:
        self._manager.change_unasked(room.code, lambda room, now: with_roll_call(room, here, now))


def _present_browsers(room: Room) -> set[str]:
    return {browser for browser, name in room.seated_browsers.items() if name in room.present}
