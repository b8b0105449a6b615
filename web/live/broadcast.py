"""Sends each screen the parts that differ from what it already shows."""

from collections.abc import Callable
from functools import lru_cache

from jinja2 import Environment
from msgspec.structs import replace

from web.live.screens import Screen, Screens
from web.rooms.room import Room
from web.runtime.manager import Clock
from web.text.i18n import speaking
from web.views.part import Part
from web.views.rendering import render_part
from web.views.scene import Frame, Scene

Emit = Callable[[str, object, str], None]

_PARTS_KEPT = 2048


class Broadcast:
    def __init__(self, screens: Screens, jinja: Environment, emit: Emit, clock: Clock) -> None:
        self._screens = screens
        self._jinja = jinja
        self._emit = emit
        self._clock = clock
        # Equal parts render alike, so one that several screens need is rendered once per language.
        self._render = lru_cache(_PARTS_KEPT)(self._render_afresh)

    def announce(self, code: str, room: Room | None) -> None:
        if room is None:
            for screen in self._screens.at(code):
                self._emit("closed", {}, screen.sid)
            return
        behind = [screen for screen in self._screens.at(code) if screen.version < room.version]
        if not behind:
            return
        scene, now = Scene(room), self._clock()
        for screen in behind:
            frames = [self._changes(screen, frame) for frame in _frames(scene, screen)]
            screen.version, screen.rounds_played = room.version, room.table.rounds_played
            self._emit("update", {"frames": frames, "now": now}, screen.sid)

    def _changes(self, screen: Screen, frame: Frame) -> dict[str, object]:
        parts = {id_: part for id_, part in frame.parts.items() if screen.parts.get(id_) != part}
        marks = dict(frame.marks.items() - screen.marks.items())
        screen.parts.update(parts)
        screen.marks.update(marks)
        html = {id_: self._render(id_, part, screen.language) for id_, part in parts.items()}
        lingers = {"linger": frame.linger_ms} if frame.linger_ms else {}
        return {"parts": html, "marks": marks, **lingers}

    def _render_afresh(self, element_id: str, part: Part, language: str) -> str:
        with speaking(language):
            return render_part(self._jinja, element_id, part, typed={}, mine="")


def _frames(scene: Scene, screen: Screen) -> list[Frame]:
    """A screen that saw the round being played sees it end card by card. Others just catch up."""
    round_, frame = scene.room.table.round, scene.frame(screen.browser)
    if not (round_ and round_.is_over and screen.rounds_played == round_.number - 1):
        return [frame]
    # Seats can shift as the round ends, so even its first frame must say which is mine.
    mine = {"mine": frame.marks["mine"]}
    return [*(replace(each, marks=each.marks | mine) for each in scene.dealers_turn), frame]
