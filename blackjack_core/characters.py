"""The length of a text as a person counts it."""

import regex

# The longest emoji has 10 code points. Far more than that is a tower of accents.
_MAX_CHARACTER_SIZE = 12
_CHARACTER = regex.compile(r"\X")


def fits(text: str, characters: int) -> bool:
    """A Hangul syllable, an accented letter or a joined emoji is one character.

    >>> fits("👨‍👩‍👧‍👦", 1), fits("ab", 1)
    (True, False)
    """
    sizes = [len(character) for character in _CHARACTER.findall(text)]
    return len(sizes) <= characters and max(sizes, default=0) <= _MAX_CHARACTER_SIZE
