"""The frames that bring one screen up to date, each with its cues."""

from collections.abc import Iterator

from blackjack_core import Round
from blackjack_core.events import Event
from web.live.screens import Screen
from web.views import cues
from web.views.cues import Cue
from web.views.scene import Frame, Scene


def frames_for(scene: Scene, screen: Screen) -> Iterator[tuple[Frame, list[Cue]]]:
    """A screen that saw the round being played sees it end card by card. Others just catch up."""
    last = scene.tv_frame if screen.is_tv else scene.frame(screen.browser)
    round_, is_new = scene.room.table.round, screen.version == 0
    said = () if is_new else scene.room.chat.since(screen.version)
    reactions = list(cues.of_reactions(said, scene.seat_ids))
    if round_ is None or screen.rounds_played != round_.number - 1:
        yield last, reactions
        return
    frames, steps = [last], [_unseen_events(round_, screen)]
    if round_.is_over:
        frames = [*(_for_the_same_page(each, last) for each in scene.dealers_turn), last]
        steps = cues.by_dealers_card(steps[0])
        if scene.room.table.game.result:  # The podium is one frame more, with nothing to move.
            steps.append([])
    for frame, events in zip(frames, steps, strict=True):
        moves = list(cues.of_events(round_, events, scene.seat_ids))
        yield frame, moves + reactions if frame is last else moves


def _unseen_events(round_: Round, screen: Screen) -> list[Event]:
    number, count = screen.events_seen
    return list(round_.events[count:] if number == round_.number else round_.events)


def _for_the_same_page(frame: Frame, last: Frame) -> Frame:
    """Seats can shift as the round ends, so even its first frame must say which is mine."""
    parts = {id_: part for id_, part in frame.parts.items() if id_ in last.parts}
    seating = {mark: last.marks[mark] for mark in ("mine", "others", "rows", "columns")}
    return Frame(parts, frame.marks | seating, frame.linger_ms)
