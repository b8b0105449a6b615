"""Which browsers have been seen at which tables lately."""

from collections.abc import Collection, Mapping
from typing import Protocol

# A reload, a blink of the network or a glance at another app is not being away.
GRACE_SECONDS = 5

Attendance = Mapping[str, Collection[str]]


class Presence(Protocol):
    def vouch(self, attendance: Attendance, until: float) -> None:
        """These browsers count as here until then, unless they are vouched for again."""

    def here(self, codes: Collection[str], now: float) -> Attendance:
        """A table is left out if it cannot be known who is there."""


class LocalPresence(Presence):
    def __init__(self) -> None:
        self._until: dict[str, dict[str, float]] = {}

    def vouch(self, attendance: Attendance, until: float) -> None:
        for code, browsers in attendance.items():
            self._until.setdefault(code, {}).update(dict.fromkeys(browsers, until))

    def here(self, codes: Collection[str], now: float) -> Attendance:
        here = {}
        for code in codes:
            seen = self._until.pop(code, {})
            here[code] = {browser: until for browser, until in seen.items() if until > now}
            if here[code]:
                self._until[code] = here[code]
        return here
