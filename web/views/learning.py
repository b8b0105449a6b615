"""The help that one player has asked for: their switches, the count and its quiz."""

from blackjack_core import Count, Name
from blackjack_core.events import MoveMade
from web.rooms.actions.learning import counting_of, is_asked_for_count
from web.rooms.learning import Counting, Quiz
from web.rooms.room import Room
from web.views.part import NOTHING, Part


class LearningView(Part, frozen=True):
    template = "parts/learning.html"

    has_coach: bool
    # None at a table whose shoe does not last.
    counting: Counting | None


class CountView(Part, frozen=True):
    template = "parts/count.html"

    # None while this player is being asked for it.
    count: Count | None


class QuizView(Part, frozen=True):
    template = "parts/quiz.html"

    after_round: int
    quiz: Quiz
    count: Count | None


def learning_parts(room: Room, me: Name | None) -> dict[str, Part]:
    parts: dict[str, Part] = {"learning": NOTHING, "count": NOTHING, "quiz-form": NOTHING}
    if me is None or not room.options.hints:
        return parts
    table, asked_for = room.table, room.people[me].learning
    counting = counting_of(room, me)
    parts["learning"] = LearningView(
        asked_for.has_coach, counting if table.rules.lasting_shoe else None
    )
    if counting is Counting.SHOW:
        parts["count"] = CountView(Count.at(table))
    if counting is Counting.QUIZ and table.discards and not table.is_in_play:
        count = None if is_asked_for_count(room, me) else Count.at(table)
        parts["count"] = CountView(count)
        parts["quiz-form"] = QuizView(table.rounds_played, asked_for.quiz, count)
    return parts


def move_to_coach(room: Room, me: Name | None) -> str:
    """Names a coached player's latest move, so that their page can ask about it once."""
    round_ = room.table.round
    if not (me and round_ and room.options.hints and room.people[me].learning.has_coach):
        return ""
    mine = [each for each in round_.events if isinstance(each, MoveMade) and each.player == me]
    return f"{round_.number}.{len(mine)}" if mine else ""
