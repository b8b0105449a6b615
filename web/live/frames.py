"""The frames that bring a screen up to date, each with its cues."""

from itertools import chain, repeat

from web.live.screens import Screen
from web.rooms.finale import is_finale
from web.views import cues, finale, reactions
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
    if cued and is_finale(room.table):
        due = _as_a_finale(screen, scene, due)
    if screen.version and room.chat.lines and (lines := room.chat.since(screen.version)):
        due[-1] = last, [*due[-1][1], *reactions.cues_of(lines, scene.seat_ids)]
    return due


def _as_a_finale(screen: Screen, scene: Scene, due: list[finale.Cued]) -> list[finale.Cued]:
    room = scene.room
    if room.table.game.result:
        due = finale.with_a_slow_dealer(scene, due)
    if screen.events_seen[0] == room.table.latest_round:  # It has seen the deal.
        return due
    return finale.after_the_bets(scene, room.seated_browsers.get(screen.browser), due)
