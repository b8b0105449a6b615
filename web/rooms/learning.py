"""The help that one player has asked for. Nobody else sees any of it."""

from enum import Enum

from blackjack_core import Value


class Counting(Enum):
    OFF = "off"
    SHOW = "show"
    QUIZ = "quiz"


class Quiz(Value, frozen=True):
    """A player's answers on the running count, which is asked once between two rounds."""

    asked: int = 0
    right: int = 0
    # The latest answer, and how many rounds the table had played by then.
    guess: int = 0
    after_round: int = 0


class Learning(Value, frozen=True):
    has_coach: bool = False
    counting: Counting = Counting.OFF
    quiz: Quiz = Quiz()
