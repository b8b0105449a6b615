"""Which browsers have been seen at which tables lately."""

from collections.abc import Collection, Mapping
from typing import Protocol

# How long a socket's last sign of life counts. A reload or a glance elsewhere is not being away.
GRACE_SECONDS = 5
# How long a page load counts at least. With JavaScript off, it is the only sign of life.
PAGE_SECONDS = 30
# A sighting that counts for longer than this was made before the clock was set back.
LONGEST_SECONDS = 90

# Browsers, by the code of their table.
Attendance = Mapping[str, Collection[str]]


class Presence(Protocol):
    def mark_seen(self, attendance: Attendance, until: float) -> None:
        """These browsers count as here until then, unless they are seen again."""

    def here(self, codes: Collection[str], now: float) -> Attendance:
        """A table is left out if it cannot be known who is there."""


class LocalPresence(Presence):
    def __init__(self) -> None:
        self._until: dict[str, dict[str, float]] = {}

    def mark_seen(self, attendance: Attendance, until: float) -> None:
        for code, browsers in attendance.items():
            self._until.setdefault(code, {}).update(dict.fromkeys(browsers, until))

    def here(self, codes: Collection[str], now: float) -> Attendance:
        here = {}
        for code in codes:
            seen = self._until.pop(code, {}).items()
            here[code] = {who: until for who, until in seen if 0 < until - now <= LONGEST_SECONDS}
            if here[code]:
                self._until[code] = here[code]
        return here
