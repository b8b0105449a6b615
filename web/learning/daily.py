"""A browser's attempts at the daily ten: which are open to it, and what they leave to practise."""

from collections.abc import Iterable
from datetime import timedelta

from blackjack_core.daily import PLAYER, Attempt, Step, day_at, score_of
from web.learning.question import Question

DAY = timedelta(days=1)
_DAY_SECONDS = 24 * 60 * 60
# Nothing is stored before the first move, which can come after midnight to a page opened before.
_GRACE_SECONDS = 10 * 60


def seconds_to_new_hands(now: float) -> int:
    return _DAY_SECONDS - int(now) % _DAY_SECONDS


def open_attempts(stored: Iterable[Attempt], now: float) -> list[Attempt]:
    """The one to show comes first. Yesterday's can be finished until today's is begun."""
    today, by_day = day_at(now), {attempt.day: attempt for attempt in stored}
    todays, yesterdays = by_day.get(today, Attempt(today)), by_day.get(today - DAY)
    if yesterdays and yesterdays.is_finished:
        return [todays, yesterdays]
    if today in by_day:
        return [todays]
    if yesterdays:
        return [yesterdays, todays]
    if day_at(now - _GRACE_SECONDS) != today:
        return [todays, Attempt(today - DAY)]
    return [todays]


def decision_of(attempt: Attempt) -> int:
    """What a form quotes, so that it counts once, and only for the cards that were on screen.

    >>> from datetime import date
    >>> decision_of(Attempt(date(2027, 1, 4)))
    20270104001
    """
    steps = len(attempt.moves) + sum(map(len, attempt.moves))
    return int(f"{attempt.day:%Y%m%d}{steps:03}")


def question_at(step: Step) -> Question:
    seen = step.before
    hand = seen.players[PLAYER].player.hand_in_turn
    return Question.of(hand, seen.up_card, seen.open_decision.moves)


def slips_in(attempts: Iterable[Attempt]) -> list[Question]:
    """Every wrong move of a hand that lost points. It works out odds, so call it in a thread."""
    hands = (hand for attempt in attempts for hand in score_of(attempt).hands if hand.slip)
    return [question_at(step) for hand in hands for step in hand.steps if not step.verdict.is_right]
