"""The table pages that are connected to this process."""

from collections.abc import KeysView
from dataclasses import dataclass, field

from web.rooms.room import Room
from web.views.part import Marks, Parts
from web.views.scene import Scene


@dataclass(eq=False)
class Screen:
    """One open page, and what it has been sent so far."""

    sid: str
    code: str
    browser: str
    language: str
    is_visible: bool = True
    is_tv: bool = False
    # The version that its page was loaded with, if that was current when it connected.
    loaded_version: int = 0
    version: int = 0
    rounds_played: int | None = None
    # The round that it last saw, and how many of its events.
    events_seen: tuple[int, int] = (0, 0)
    parts: Parts = field(default_factory=dict)
    # Each element's HTML, for its next patch.
    sent: dict[str, bytes] = field(default_factory=dict)
    marks: Marks = field(default_factory=dict)

    def caught_up_with(self, room: Room) -> None:
        round_ = room.table.round
        self.version, self.rounds_played = room.version, room.table.rounds_played
        self.events_seen = (round_.number, len(round_.events)) if round_ else (0, 0)


class Screens:
    def __init__(self) -> None:
        self.by_sid: dict[str, Screen] = {}
        self._by_code: dict[str, list[Screen]] = {}
        # What each table's screens were last brought up to.
        self.scenes: dict[str, Scene] = {}

    @property
    def codes(self) -> KeysView[str]:
        return self._by_code.keys()

    def at(self, code: str) -> tuple[Screen, ...]:
        return tuple(self._by_code.get(code, ()))

    def looking(self) -> dict[str, set[str]]:
        """Every table that is open here, with the browsers whose page is showing."""
        return {
            code: {screen.browser for screen in screens if screen.is_visible}
            for code, screens in self._by_code.items()
        }

    def add(self, screen: Screen) -> None:
        self.by_sid[screen.sid] = screen
        self._by_code.setdefault(screen.code, []).append(screen)

    def remove(self, sid: str) -> None:
        screen = self.by_sid.pop(sid, None)
        if screen is None:
            return
        self._by_code[screen.code].remove(screen)
        if not self._by_code[screen.code]:
            del self._by_code[screen.code]
            self.scenes.pop(screen.code, None)
