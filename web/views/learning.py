"""The help that one player has asked for: the coach, the count and its quiz."""

from blackjack_core import Count
from blackjack_core.events import MoveMade
from web.rooms.actions.learning import counting_of, is_asked_for_count
from web.rooms.learning import Counting, Quiz
from web.rooms.room import Room
from web.views.part import NOTHING, Part, Parts
from web.views.viewer import Viewer


class CountView(Part, frozen=True):
    # None while this player is being asked for it.
    count: Count | None


class QuizView(Part, frozen=True):
    after_round: int
    quiz: Quiz
    count: Count | None


def count_parts(room: Room, viewer: Viewer) -> Parts:
    table, me = room.table, viewer.name
    counting = counting_of(room, me) if me else Counting.OFF
    if counting is Counting.SHOW:
        return {"count": CountView(Count.at(table, me)), "quiz-form": NOTHING}
    if me and counting is Counting.QUIZ and table.discards and not table.is_in_play:
        count = None if is_asked_for_count(room, me) else Count.at(table, me)
        quiz = QuizView(table.rounds_played, room.people[me].learning.quiz, count)
        return {"count": CountView(count), "quiz-form": quiz}
    return {"count": NOTHING, "quiz-form": NOTHING}


def move_to_coach(room: Room, viewer: Viewer) -> str:
    """Names a coached player's latest move, so that their page can ask about it once."""
    me, has_coach = viewer.name, viewer.member and viewer.member.learning.has_coach
    if not (has_coach and room.options.hints and (round_ := room.table.round_seen_by(me))):
        return ""
    if round_.twist:
        return ""
    mine = [each for each in round_.events if isinstance(each, MoveMade) and each.player == me]
    return f"{round_.number}.{len(mine)}" if mine else ""
