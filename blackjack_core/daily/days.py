"""Which day it is, which week, and days in a row."""

from collections.abc import Container
from datetime import UTC, date, datetime, timedelta
from itertools import count

_DAY = timedelta(days=1)


def day_at(seconds: float) -> date:
    """A day turns at midnight in UTC, for everyone at once."""
    return datetime.fromtimestamp(seconds, UTC).date()


def monday_of(day: date) -> date:
    """
    >>> monday_of(date(2027, 1, 3)), monday_of(date(2027, 1, 4))
    (datetime.date(2026, 12, 28), datetime.date(2027, 1, 4))
    """
    return day - day.weekday() * _DAY


def streak(finished: Container[date], today: date) -> int:
    """Today is still open, so a streak that reached yesterday is not yet broken.

    >>> days = {date(2027, 1, 1), date(2027, 1, 3), date(2027, 1, 4)}
    >>> [streak(days, date(2027, 1, today)) for today in (4, 5, 6)]
    [2, 2, 0]
    """
    return _run_up_to(today, finished) or _run_up_to(today - _DAY, finished)


def _run_up_to(last: date, finished: Container[date]) -> int:
    return next(days for days in count() if last - days * _DAY not in finished)
