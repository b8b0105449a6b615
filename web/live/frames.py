"""The frames that bring a screen up to date, each with its cues."""

from itertools import chain, repeat

from web.live.screens import Screen
from web.views import cues, reactions
from web.views.cues import Cue
from web.views.frame import Frame
from web.views.scene import Scene


def frames_for(screen: Screen, scene: Scene) -> list[tuple[Frame, list[Cue]]]:
    """A screen that saw the round being played sees it end card by card. Others just catch up."""
    room, last = scene.room, scene.tv_frame if screen.is_tv else scene.frame(screen.browser)
    round_, frames, cued = last.seen, [last], list[list[Cue]]()
    if round_ and screen.rounds_played == round_.number - 1:
        if round_.settlement:
            frames[:0] = scene.dealers_turn(room.seated_browsers.get(screen.browser), last)
        number, count = screen.events_seen
        events = round_.events[count if number == round_.number else 0 :]
        cued = scene.remember(None, cues.by_frame, events, round_.settlement, scene.seat_ids)
    due = list(zip(frames, chain(cued, repeat([])), strict=False))
    if screen.version and room.chat.lines and (lines := room.chat.since(screen.version)):
        due[-1] = last, [*due[-1][1], *reactions.cues_of(lines, scene.seat_ids)]
    return due
