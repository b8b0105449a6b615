"""The frames that bring a screen up to date, each with its cues."""

from itertools import chain, repeat

from blackjack_core import SeenRound
from web.live.screens import Screen
from web.rooms.finale import is_finale
from web.views import cues, finale, reactions, twist_frames
from web.views.cues import Cued
from web.views.frame import Frame
from web.views.scene import Scene


def frames_for(screen: Screen, scene: Scene) -> list[Cued]:
    """A screen that saw the round being played sees it end card by card. Others just catch up."""
    room, last = scene.room, scene.tv_frame if screen.is_tv else scene.frame(screen.browser)
    due: list[Cued] = [(last, [])]
    if last.seen and screen.rounds_played == last.seen.number - 1:
        due = _of_the_round(screen, scene, last, last.seen)
    if screen.version and room.chat.lines and (lines := room.chat.since(screen.version)):
        due[-1] = last, [*due[-1][1], *reactions.cues_of(lines, scene.seat_ids)]
    return due


def _of_the_round(screen: Screen, scene: Scene, last: Frame, round_: SeenRound) -> list[Cued]:
    table = scene.room.table
    # A TV is seen by the whole room, so it never shows one player's cards or secret bet.
    me = None if screen.is_tv else scene.room.seated_browsers.get(screen.browser)
    number, count = screen.events_seen
    seen = count if number == round_.number else 0
    if round_.twist:
        return twist_frames.since(scene, me, last, seen, screen.parts)
    frames = [*scene.dealers_turn(me, last), last] if round_.settlement else [last]
    events = round_.events[seen:]
    cued = scene.remember(None, cues.by_frame, events, round_.settlement, scene.seat_ids)
    due = list(zip(frames, chain(cued, repeat([])), strict=False))
    if not is_finale(table):
        return due
    if table.game.result:
        due = finale.with_a_slow_dealer(scene, due)
    return due if seen else finale.after_the_bets(scene, me, due)
