"""Letters of different scripts that are drawn alike, by Unicode's list of confusables (UTS #39)."""

import unicodedata
from functools import lru_cache


def differ_only_by_lookalikes(first: str, second: str) -> bool:
    """Letter case counts for nothing, and accents count.

    >>> cyrillic = "\N{CYRILLIC CAPITAL LETTER A}nn"
    >>> [differ_only_by_lookalikes("ann", other) for other in (cyrillic, "Änn", "Arm")]
    [True, False, False]
    """
    ours, theirs = (unicodedata.normalize("NFD", text) for text in (first, second))
    return len(ours) == len(theirs) and all(map(_passes_for, ours, theirs))


def _passes_for(first: str, second: str) -> bool:
    if first.casefold() == second.casefold():
        return True
    if not (first.isalpha() and second.isalpha()) or _script(first) == _script(second):
        return False
    pairs = ((first, second), (first.swapcase(), second), (first, second.swapcase()))
    return any(_shapes(ours) & _shapes(theirs) for ours, theirs in pairs)


def _script(letter: str) -> str:
    """Unicode begins a letter's name with its script, as in GREEK SMALL LETTER NU."""
    return unicodedata.name(letter, "").partition(" ")[0]


@lru_cache(256)
def _shapes(letter: str) -> frozenset[str]:
    # The list takes 50 ms to load, and most tables never mix two scripts.
    from confusable_homoglyphs.confusables import confusables_data

    # It keeps each right-to-left letter between two direction marks.
    mark = "\N{LEFT-TO-RIGHT MARK}"
    listed = confusables_data.get(letter) or confusables_data.get(mark + letter + mark, [])
    return frozenset({letter, *(each["c"].strip(mark) for each in listed)})
