"""The daily ten: the same ten hands for everyone, scored by the decisions made in them.

>>> from datetime import date
>>> from blackjack_core import Move
>>> attempt = Attempt(date(2027, 1, 4))
>>> attempt.hand.seen.open_decision.moves[:2]
(<Move.HIT: 'hit'>, <Move.STAND: 'stand'>)

A hand that is over stays on the felt until the next is asked for:

>>> attempt = attempt.after(Move.STAND)
>>> attempt.hand.is_over, attempt.with_next_hand().hand.number
(True, 2)
"""

from blackjack_core.daily.attempt import PLAYER, RULES, Attempt, DailyHand
from blackjack_core.daily.days import day_at, monday_of, streak
from blackjack_core.daily.recipe import HANDS
from blackjack_core.daily.score import (
    FULL_SCORE,
    HandScore,
    Score,
    Square,
    Step,
    score_of,
    score_of_hand,
)

__all__ = [
    "FULL_SCORE",
    "HANDS",
    "PLAYER",
    "RULES",
    "Attempt",
    "DailyHand",
    "HandScore",
    "Score",
    "Square",
    "Step",
    "day_at",
    "monday_of",
    "score_of",
    "score_of_hand",
    "streak",
]
