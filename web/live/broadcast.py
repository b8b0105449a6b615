"""Sends each screen the parts that differ from what it already shows."""

import logging
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

from jinja2 import Environment
from msgspec import Struct

from blackjack_core import Refusal
from web.history.games import GameRecord
from web.live.frames import frames_for
from web.live.patches import patch
from web.live.screens import Screen, Screens
from web.rooms.room import Room
from web.runtime.manager import Clock
from web.text.i18n import speaking
from web.views.cues import Cue
from web.views.frame import Frame
from web.views.part import Marks, Part
from web.views.rendering import render_part
from web.views.scene import Scene

log = logging.getLogger(__name__)

Emit = Callable[[str, object, str], None]
ReadGames = Callable[[Room], Sequence[GameRecord]]
Shown = TypeVar("Shown")

_PARTS_KEPT = 1024


class Changes(Struct, omit_defaults=True):
    """A frame as it is sent: only what is new to one screen, with each part as a patch."""

    parts: dict[str, str] = {}
    marks: Marks = {}
    cues: list[Cue] = []
    linger: int = 0


class Broadcast:
    def __init__(
        self,
        screens: Screens,
        jinja: Environment,
        emit: Emit,
        clock: Clock,
        read_games: ReadGames = lambda _room: (),
    ) -> None:
        self._read_games = read_games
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
        games = self._games_for(room)  # First, because another change can be announced meanwhile.
        behind = [screen for screen in self._screens.at(code) if screen.version < room.version]
        if not behind:
            return
        try:
            before = self._screens.scenes.pop(code, None)
            scene = self._screens.scenes[code] = Scene(room, before, games)
        except Exception:
            for screen in behind:
                screen.caught_up_with(room)
                self._emit("reload", {}, screen.sid)
            raise
        # A send can wake another process on this core, so it waits until all the updates are made.
        now = round(self._clock(), 2)
        updates = [self._update_or_reload(screen, scene, now) for screen in behind]
        for screen, (event, data) in zip(behind, updates, strict=True):
            self._emit(event, data, screen.sid)

    def _games_for(self, room: Room) -> Sequence[GameRecord]:
        """They are read once for each podium. If that fails, it has no season until they can be."""
        if not (room.table.game.result and self._screens.at(room.code)):
            return ()
        shown = self._screens.scenes.get(room.code)
        if shown and shown.games and shown.room.table.game == room.table.game:
            return shown.games
        try:
            return self._read_games(room)
        except Refusal:
            return ()

    def _update_or_reload(self, screen: Screen, scene: Scene, now: float) -> tuple[str, object]:
        """A fault can leave `screen` noting parts that were never sent, so its page reloads."""
        try:
            return "update", {"frames": self._update(screen, scene), "now": now}
        except Exception:
            log.exception("a screen's update failed")
            return "reload", {}
        finally:
            screen.caught_up_with(scene.room)

    def _update(self, screen: Screen, scene: Scene) -> list[Changes]:
        due = frames_for(screen, scene)
        if screen.loaded_version == scene.room.version:  # Its page came with these parts.
            screen.parts.update(due[-1][0].parts)
        changes = [self._changes(screen, frame, cues) for frame, cues in due]
        if not screen.version:  # A first update has every part, and most will never be patched.
            screen.sent.clear()
        return changes

    def reload_every_page(self) -> None:
        for sid in list(self._screens.by_sid):
            self._emit("reload", {}, sid)

    def _changes(self, screen: Screen, frame: Frame, cues: list[Cue]) -> Changes:
        patches = {}
        for id_, part in _bring_up_to(screen.parts, frame.parts).items():
            html = self._render(id_, part, screen.language)
            patches[id_] = patch(screen.sent.get(id_, b""), html)
            screen.sent[id_] = html
        return Changes(patches, _bring_up_to(screen.marks, frame.marks), cues, frame.linger_ms)

    def _render_afresh(self, element_id: str, part: Part, language: str) -> bytes:
        with speaking(language):
            return render_part(self._jinja, element_id, part, typed={}, marks={}).strip().encode()


def _bring_up_to(shown: dict[str, Shown], wanted: dict[str, Shown]) -> dict[str, Shown]:
    """Updates `shown`, and returns the entries that were new to it."""
    new = {}
    for key, value in wanted.items():
        if (old := shown.get(key)) is not value:
            shown[key] = value  # Even an equal one, which next time is the same object.
            if old != value:
                new[key] = value
    return new
