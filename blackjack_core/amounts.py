"""Amounts of chips, as people type them."""

import re

from blackjack_core.refusals import Reason, require

# The won key of a Korean keyboard types a backslash on Windows.
_AMOUNT = re.compile(r"[₩￦\\]?\s*-?(\d{1,3}(([,，]\s?|\s)\d{3}){1,5}|\d{1,18})\s*원?")
_DECORATION = re.compile(r"[^-\d]")


def is_amount(typed: str) -> bool:
    return bool(_AMOUNT.fullmatch(typed.strip()))


def read_amount(typed: str) -> int:
    """Separators must mark thousands: `1,00` could be a slip for 100 or for 1,000.

    >>> {read_amount(typed) for typed in ("10000", "10,000", "₩10 000", " １０，０００원 ")}
    {10000}
    """
    require(is_amount(typed), Reason.NOT_A_NUMBER)
    return int(_DECORATION.sub("", typed))
