"""What the decisions in a hand were worth. The cards that followed them count for nothing."""

from enum import Enum
from functools import lru_cache

from blackjack_core.daily.attempt import Attempt, DailyHand
from blackjack_core.daily.recipe import HANDS
from blackjack_core.odds import Verdict, verdict_in
from blackjack_core.seen import SeenRound
from blackjack_core.value import Value

FULL_POINTS = 100
FULL_SCORE = HANDS * FULL_POINTS
# Five for each 1% of the bet.
_POINTS_PER_BET = 500


class Square(Enum):
    GREEN = "green"
    YELLOW = "yellow"
    RED = "red"

    @classmethod
    def of(cls, points: int) -> "Square":
        least = {cls.GREEN: FULL_POINTS, cls.YELLOW: FULL_POINTS // 2, cls.RED: 0}
        return next(square for square in cls if points >= least[square])


class Step(Value, frozen=True):
    """A move, with the round as the player saw it just before."""

    before: SeenRound
    verdict: Verdict


class HandScore(Value, frozen=True):
    hand: DailyHand
    steps: tuple[Step, ...]

    @property
    def points(self) -> int:
        cost = sum(step.verdict.cost for step in self.steps)
        return max(round(FULL_POINTS - _POINTS_PER_BET * cost), 0)

    @property
    def square(self) -> Square:
        return Square.of(self.points)

    @property
    def slip(self) -> Step | None:
        """The costliest move of a hand that lost points."""
        if self.square is Square.GREEN:
            return None
        return max(self.steps, key=lambda step: step.verdict.cost)


class Score(Value, frozen=True):
    """Of the hands that are over."""

    hands: tuple[HandScore, ...]

    @property
    def total(self) -> int:
        return sum(hand.points for hand in self.hands)

    @property
    def squares(self) -> tuple[Square, ...]:
        return tuple(hand.square for hand in self.hands)


def score_of(attempt: Attempt) -> Score:
    return Score(tuple(map(score_of_hand, attempt.hands_played)))


@lru_cache(maxsize=512)
def score_of_hand(hand: DailyHand) -> HandScore:
    return HandScore(hand, tuple(Step(seen, verdict_in(seen, move)) for seen, move in hand.steps))
