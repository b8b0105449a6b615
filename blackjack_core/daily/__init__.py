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
from blackjack_core.daily.recipe import HANDS
from blackjack_core.daily.streaks import streak

__all__ = ["HANDS", "PLAYER", "RULES", "Attempt", "DailyHand", "streak"]
