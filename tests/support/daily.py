"""Attempts at the daily ten, played from the chart."""

from datetime import date

from blackjack_core.daily import Attempt, score_of
from blackjack_core.odds import chart_move_in

DAY = date(2027, 1, 4)


def played(day=DAY, hands=10, slips=None):
    """`slips` gives the first move of some hands, by their numbers."""
    attempt = Attempt(day)
    while len(attempt.hands_played) < hands:
        if attempt.hand.is_over:
            attempt = attempt.with_next_hand()
        slip = not attempt.hand.moves and (slips or {}).get(attempt.hand.number)
        attempt = attempt.after(slip or chart_move_in(attempt.hand.seen))
    return attempt


def store_attempt(store, browser, attempt):
    """As the page does: only the move that finishes an attempt brings a score."""
    first = Attempt(attempt.day).after(attempt.moves[0][0])
    score = score_of(attempt).total if attempt.is_finished else None
    assert store.save(browser, Attempt(attempt.day), first, None, now=0)
    assert store.save(browser, first, attempt, score, now=0)
