"""How wide a name is on the felt, so that the stylesheet can narrow it to fit its place."""

import math
import unicodedata

import regex

_CHARACTER = regex.compile(r"\X")
_EMOJI = regex.compile(r"\p{Extended_Pictographic}|\p{Regional_Indicator}")
# The system's font draws these, and may be wider than Outfit.
_WIDER_SCRIPT = regex.compile(r"[^\p{Latin}\p{Common}\p{Arabic}\p{Hebrew}]")
# Outfit's letters that are far from its usual width.
_UNUSUAL = {
    **dict.fromkeys("ijlI.,:!' ", 0.28),
    **dict.fromkeys("frt-", 0.42),
    **dict.fromkeys("mwM", 0.88),
    "W": 1.02,
}


def width_in_ems(name: str) -> float:
    """An estimate, rounded up to a half.

    >>> width_in_ems("Alexandra"), width_in_ems("김나다라마바사아자차")
    (5.0, 10.0)
    """
    return math.ceil(2 * sum(_width_of(each[0]) for each in _CHARACTER.findall(name))) / 2


def _width_of(character: str) -> float:
    if _EMOJI.match(character):
        return 1.25
    if unicodedata.east_asian_width(character) in "WF":
        return 1
    if _WIDER_SCRIPT.match(character):
        return 0.88 if character.isupper() else 0.74
    return _UNUSUAL.get(character, 0.72 if character.isupper() else 0.58)
