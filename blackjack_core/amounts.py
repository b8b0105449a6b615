"""Amounts of chips, as people type them and as the chips themselves are printed."""

import re
from fractions import Fraction
from functools import lru_cache

from blackjack_core.refusals import Reason, require

# The largest first, because an amount is read from its largest unit down.
_UNITS = {"b": 10**9, "억": 10**8, "m": 10**6, "만": 10**4, "k": 10**3, "천": 10**3, "백": 100}

_WHOLE = r"(\d{1,3}((,\s?|\s)\d{3}){1,5}|\d{1,18})"
# Two decimals at most: in `1.500K` the point could be a thousands separator.
_BEFORE_UNIT = rf"{_WHOLE}(\.\d\d?)?\s*"
_KOREAN = "".join(
    rf"((({_BEFORE_UNIT})?천\s*)?(({_BEFORE_UNIT})?백\s*)?({_BEFORE_UNIT})?{unit}\s*)?"
    for unit in "억만"
) + "".join(rf"(({_BEFORE_UNIT})?{unit}\s*)?" for unit in "천백")
# Plain digits come first, as they are the commonest and the quickest to match.
_NUMBER = rf"{_WHOLE}|{_BEFORE_UNIT}[kmb]|{_KOREAN}{_WHOLE}?"
# The won key of a Korean keyboard types a backslash on Windows.
_AMOUNT = re.compile(rf"[₩￦\\]?\s*-?(?=\d|[만천백])({_NUMBER})\s*원?")
_DECORATION = re.compile(rf"[^.\d{''.join(_UNITS)}]")
_NARROWED = str.maketrans("，．ｋｍｂ", ",.kmb")


def is_amount(typed: str) -> bool:
    text = _plain(typed)
    return bool(_AMOUNT.fullmatch(text)) and _size(text).denominator == 1


def read_amount(typed: str) -> int:
    """Separators must mark thousands: `1,00` could be a slip for 100 or for 1,000.

    >>> {read_amount(typed) for typed in ("10000", "₩10 000", " １０，０００원 ", "10K", "1만")}
    {10000}
    """
    require(is_amount(typed), Reason.NOT_A_NUMBER)
    if "-" in typed:
        return -int(_size(_plain(typed)))
    return int(_size(_plain(typed)))


def _plain(typed: str) -> str:
    return " ".join(typed.lower().translate(_NARROWED).split())


# A bet is read several times, and the same few are typed all evening.
@lru_cache(256)
def _size(text: str) -> Fraction:
    """What stands before the largest unit counts it, and what follows is added: 2만 5천."""
    bare = _DECORATION.sub("", text)
    for unit, size in _UNITS.items():
        times, found, rest = bare.partition(unit)
        if found:
            return _size(times or "1") * size + _size(rest)
    return Fraction(bare or 0)
