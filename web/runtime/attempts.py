"""Who has lately sent a form that was refused. They are at their page, and must not count as idle.

A refusal changes no room, so this is kept in memory, by the process that refused the form.
"""

from web.rooms.attendance import with_touch
from web.rooms.room import Room
from web.rooms.timers.timer import PATIENCE_SECONDS

# Long enough for any clock that was running at the refusal to run out.
_KEPT_SECONDS = PATIENCE_SECONDS + 5


class Attempts:
    def __init__(self) -> None:
        # By table and browser.
        self._refused_at: dict[tuple[str, str], float] = {}

    def note(self, code: str, browser: str, now: float) -> None:
        self._refused_at[code, browser] = now

    def forget(self, code: str, browser: str) -> None:
        self._refused_at.pop((code, browser), None)

    def forget_old(self, now: float) -> None:
        noted = self._refused_at.items()
        self._refused_at = {who: at for who, at in noted if abs(now - at) <= _KEPT_SECONDS}

    def wrongly_idle(self, room: Room) -> list[str]:
        idle = [
            member.browser for _seat, member in room.seated if member.is_idle and member.browser
        ]
        return [browser for browser in idle if (room.code, browser) in self._refused_at]

    def vouch(self, room: Room) -> Room:
        """Each refusal counts as one touch, when a clock has run out."""
        for browser in self.wrongly_idle(room):
            self.forget(room.code, browser)
            room = with_touch(room, browser)
        return room
