"""Sends each screen the parts that differ from what it already shows."""

import logging
from collections.abc import Callable
from functools import lru_cache

from jinja2 import Environment

from web.live.frames import Frames
from web.live.patches import patch
from web.live.screens import Screen, Screens
from web.rooms.room import Room
from web.runtime.manager import Clock
from web.text.i18n import speaking
from web.views.cues import Cue
from web.views.part import Part
from web.views.rendering import render_part
from web.views.scene import Frame, Scene

log = logging.getLogger(__name__)

Emit = Callable[[str, object, str], None]

_PARTS_KEPT = 1024


class Broadcast:
    def __init__(self, screens: Screens, jinja: Environment, emit: Emit, clock: Clock) -> None:
        self._screens = screens
        self._jinja = jinja
        self._emit = emit
        self._clock = clock
        # Equal parts render alike, so one that several screens need is rendered once per language.
        self._render = lru_cache(_PARTS_KEPT)(self._render_afresh)
        # Within one update, screens hold the very same parts, which need no hashing to be found.
        # Each entry holds its part, so that no other can take its id meanwhile.
        self._rendered: dict[tuple[str, int, str], tuple[Part, bytes]] = {}

    def announce(self, code: str, room: Room | None) -> None:
        if room is None:
            for screen in self._screens.at(code):
                self._emit("closed", {}, screen.sid)
            return
        behind = [screen for screen in self._screens.at(code) if screen.version < room.version]
        if not behind:
            return
        try:
            scene = self._screens.scenes[code] = Scene(room, self._screens.scenes.pop(code, None))
        except Exception:
            for screen in behind:
                screen.caught_up_with(room)
                self._emit("reload", {}, screen.sid)
            raise
        frames, now = Frames(scene), round(self._clock(), 2)
        self._rendered.clear()
        # Every update is made before any is sent, as a send can cost this process its core.
        updates = [self._update_or_reload(screen, frames, room, now) for screen in behind]
        for screen, (event, data) in zip(behind, updates, strict=True):
            self._emit(event, data, screen.sid)

    def _update_or_reload(
        self, screen: Screen, frames: Frames, room: Room, now: float
    ) -> tuple[str, object]:
        """After a fault, what is noted of the screen is no longer what it has."""
        try:
            return "update", {"frames": self._update(screen, frames, room), "now": now}
        except Exception:
            log.exception("a screen's update failed")
            screen.caught_up_with(room)
            return "reload", {}

    def _update(self, screen: Screen, frames: Frames, room: Room) -> list[dict[str, object]]:
        due = frames.for_screen(screen)
        if screen.loaded_version == room.version:
            screen.parts.update(due[-1][0].parts)
        changes = [self._changes(screen, *each) for each in due]
        if not screen.version:  # Most of a first update never changes, and is not worth keeping.
            screen.sent.clear()
        screen.caught_up_with(room)
        return changes

    def reload_every_page(self) -> None:
        for sid in list(self._screens.by_sid):
            self._emit("reload", {}, sid)

    def _changes(self, screen: Screen, frame: Frame, cues: list[Cue]) -> dict[str, object]:
        shown, patches = screen.parts, {}
        for id_, part in frame.parts.items():
            if (old := shown.get(id_)) is not part and old != part:
                found = id_, id(part), screen.language
                if found not in self._rendered:
                    self._rendered[found] = part, self._render(id_, part, screen.language)
                _part, html = self._rendered[found]
                patches[id_] = patch(screen.sent.get(id_, b""), html)
                screen.sent[id_] = html
        shown.update(frame.parts)
        marks = dict(frame.marks.items() - screen.marks.items())
        screen.marks.update(marks)
        changes = {"parts": patches, "marks": marks, "cues": cues, "linger": frame.linger_ms}
        return {name: each for name, each in changes.items() if each}

    def _render_afresh(self, element_id: str, part: Part, language: str) -> bytes:
        with speaking(language):
            return render_part(self._jinja, element_id, part, typed={}, marks={}).strip().encode()
