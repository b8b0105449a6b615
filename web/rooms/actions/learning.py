"""Asking for the coach or the count, and answering the quiz."""

import re
import unicodedata
from typing import Any

from msgspec.structs import replace

from blackjack_core import Count, Name, require
from blackjack_core.commands.betting import require_between_rounds
from web.rooms.fields import choose
from web.rooms.form import Form
from web.rooms.learning import Counting, Quiz
from web.rooms.room import Room
from web.text.reasons import WebReason

_DASHES = str.maketrans("−–—", "---", " ")


def set_coach(room: Room, form: Form) -> Room:
    require(room.options.hints, WebReason.HINTS_OFF)
    return _with_learning(room, form.sender(room), has_coach=form.is_on())


def set_counting(room: Room, form: Form) -> Room:
    _require_count(room)
    counting = choose(form["to"], {each.value: each for each in Counting})
    return _with_learning(room, form.sender(room), counting=counting)


def answer_quiz(room: Room, form: Form) -> Room:
    name, played = form.sender(room), room.table.rounds_played
    _require_count(room)
    require_between_rounds(room.table)
    form.require_answer_to(played)
    require(is_asked_for_count(room, name), WebReason.MOVED_ON)
    typed = unicodedata.normalize("NFKC", form.line("count")).translate(_DASHES)
    require(re.fullmatch(r"[+-]?\d{1,3}", typed), WebReason.NOT_A_COUNT)
    quiz, guess = room.people[name].learning.quiz, int(typed)
    right = quiz.right + 1 if guess == Count.at(room.table).running else quiz.right
    return _with_learning(room, name, quiz=Quiz(quiz.asked + 1, right, guess, played))


def counting_of(room: Room, name: Name) -> Counting:
    if not (room.gives_hints and room.table.rules.lasting_shoe):
        return Counting.OFF
    return room.people[name].learning.counting


def is_asked_for_count(room: Room, name: Name) -> bool:
    """A full shoe has nothing to count."""
    table, quiz = room.table, room.people[name].learning.quiz
    is_time = table.discards and not table.is_in_play and quiz.after_round < table.rounds_played
    return bool(is_time) and counting_of(room, name) is Counting.QUIZ


def _require_count(room: Room) -> None:
    require(room.options.hints, WebReason.HINTS_OFF)
    require(room.table.rules.lasting_shoe, WebReason.NO_COUNT)


def _with_learning(room: Room, name: Name, **changes: Any) -> Room:
    return room.with_member(name, learning=replace(room.people[name].learning, **changes))
