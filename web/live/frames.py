"""The frames that bring screens up to date, each with its cues."""

from web.live.screens import Screen
from web.views import cues
from web.views.cues import Cue
from web.views.scene import Frame, Scene

_SEATING = ("mine", "others", "rows", "columns", "resplit")


class Frames:
    """For one state of a room. Screens that are level with each other share their cues."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._cues: dict[tuple[int, int | None], list[list[Cue]]] = {}

    def for_screen(self, screen: Screen) -> list[tuple[Frame, list[Cue]]]:
        """One that saw the round being played sees it end card by card. Others just catch up."""
        scene, round_ = self._scene, self._scene.room.table.round
        last = scene.tv_frame if screen.is_tv else scene.frame(screen.browser, screen.version)
        frames, events_seen = [last], None
        if round_ and screen.rounds_played == round_.number - 1:
            number, count = screen.events_seen
            events_seen = count if number == round_.number else 0
            if round_.is_over:
                frames = [*(_for_the_same_page(each, last) for each in scene.dealers_turn), last]
        level = screen.version, events_seen
        if level not in self._cues:
            self._cues[level] = self._cues_since(*level, len(frames))
        return list(zip(frames, self._cues[level], strict=True))

    def _cues_since(self, version: int, events_seen: int | None, frames: int) -> list[list[Cue]]:
        """For each frame. The last may have no events of its own, but has the reactions."""
        room, seat_ids = self._scene.room, self._scene.seat_ids
        found: list[list[Cue]] = [[] for _ in range(frames)]
        if room.table.round and events_seen is not None:
            steps = cues.by_dealers_card(room.table.round.events[events_seen:])
            for of_frame, events in zip(found, steps, strict=False):
                of_frame += cues.of_events(room.table.round, events, seat_ids)
        if version:
            found[-1] += cues.of_reactions(room.chat.since(version), seat_ids)
        return found


def _for_the_same_page(frame: Frame, last: Frame) -> Frame:
    """Seats can shift as the round ends, so even its first frame must say which is mine."""
    parts = {id_: part for id_, part in frame.parts.items() if id_ in last.parts}
    seating = {mark: last.marks[mark] for mark in _SEATING if mark in last.marks}
    return Frame(parts, frame.marks | seating, frame.linger_ms)
