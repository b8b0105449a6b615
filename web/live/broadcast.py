"""Sends each screen the parts that differ from what it already shows."""

from collections.abc import Callable
from functools import lru_cache

from jinja2 import Environment

from web.live.frames import frames_for
from web.live.screens import Screen, Screens
from web.rooms.room import Room
from web.runtime.manager import Clock
from web.text.i18n import speaking
from web.views.cues import Cue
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
            frames = [self._changes(screen, *each) for each in frames_for(scene, screen)]
            screen.caught_up_with(room)
            self._emit("update", {"frames": frames, "now": now}, screen.sid)

    def reload_every_page(self) -> None:
        for sid in list(self._screens.by_sid):
            self._emit("reload", {}, sid)

    def _changes(self, screen: Screen, frame: Frame, cues: list[Cue]) -> dict[str, object]:
        parts = {id_: part for id_, part in frame.parts.items() if screen.parts.get(id_) != part}
        marks = dict(frame.marks.items() - screen.marks.items())
        screen.parts.update(parts)
        screen.marks.update(marks)
        html = {id_: self._render(id_, part, screen.language) for id_, part in parts.items()}
        extras = {"cues": cues, "linger": frame.linger_ms}
        return {"parts": html, "marks": marks, **{key: at for key, at in extras.items() if at}}

    def _render_afresh(self, element_id: str, part: Part, language: str) -> str:
        with speaking(language):
            return render_part(self._jinja, element_id, part, typed={}, marks={})
