"""Works out the daily ten before anyone asks, so that no first move waits for its odds."""

import gevent

from blackjack_core.daily import HANDS, DailyHand, day_at
from blackjack_core.odds import chart_move_in
from web.runtime.coach import in_a_thread
from web.runtime.manager import Clock

PREPARE_EVERY_SECONDS = 60
_AHEAD_SECONDS = 5 * PREPARE_EVERY_SECONDS
# Tables have the interpreter to themselves between two hands, and just after a start.
_REST_SECONDS = 0.3


def prepare_hands(clock: Clock) -> None:
    """The engine remembers them. A hand that it still has costs nothing to ask for again."""
    for day in sorted({day_at(clock()), day_at(clock() + _AHEAD_SECONDS)}):
        for number in range(1, HANDS + 1):
            gevent.sleep(_REST_SECONDS)
            in_a_thread(_prepare, DailyHand(day, number))


def _prepare(hand: DailyHand) -> None:
    chart_move_in(hand.seen)
