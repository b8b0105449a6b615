"""Reads what was typed with the keyboard left in Korean or full-width mode."""

import unicodedata

_CONSONANTS = "r R s e E f a q Q t T d w W c z x v g"
_VOWELS = "k o i O j p u P h hk ho hl y n nj np nl b m ml l"
_FINALS = "r R rt s sw sg e f fr fa fq ft fx fv fg a q qt t T d w c z x v g"

# Unicode lists each kind of jamo in this order, starting at these code points.
_KEYS = {
    first + offset: keys
    for first, kind in ((0x1100, _CONSONANTS), (0x1161, _VOWELS), (0x11A8, _FINALS))
    for offset, keys in enumerate(kind.split())
} | {0x111A: "fg", 0x1121: "qt"}  # A lone ㅀ and ㅄ decompose to these.


def as_latin_keys(typed: str) -> str:
    """The letters on the keys that were pressed, on the standard two-set layout.

    >>> as_latin_keys("ㅛㄷㄴ"), as_latin_keys("ㄴㅅ뭉"), as_latin_keys("Ｈｉｔ")
    ('yes', 'stand', 'hit')
    """
    return unicodedata.normalize("NFKD", typed).translate(_KEYS).lower()
