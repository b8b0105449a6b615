"""What a player may be called."""

import unicodedata
from dataclasses import dataclass, field

import regex

from blackjack_core.refusals import Reason, require

MAX_NAME_LENGTH = 10

# The longest emoji has 10 code points. Far more than that is a tower of accents.
_MAX_CHARACTER_SIZE = 12
_DEALER_NAMES = frozenset({"dealer", "딜러"})

_CHARACTER = regex.compile(r"\X")
_SPACES = regex.compile(r"\p{Space_Separator}+")
_PASTE_DEBRIS = regex.compile(r"[\u00ad\u200b\u2060\ufeff]")
_CONTROL = regex.compile(r"[\p{Control}\p{Bidi_Control}\p{Surrogate}\u2028\u2029]")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Format}\u2800]")
_INK = regex.compile(r"[^\s\p{Mark}]")


@dataclass(frozen=True, init=False)
class Name:
    """A tidied name. Two names that would be mistaken for each other are equal.

    >>> str(Name("  Ann   Lee ")), Name("ann") == Name("ANN")
    ('Ann Lee', True)
    """

    text: str = field(compare=False)
    key: str = field(repr=False)

    def __init__(self, typed: str) -> None:
        text = _tidy(typed)
        _check_length(text)
        key = _as_seen(text)
        require(not _CONTROL.search(text), Reason.NAME_HAS_CONTROLS)
        require(_INK.search(key), Reason.NAME_EMPTY)
        require(key not in _DEALER_NAMES, Reason.NAME_IS_DEALER)
        object.__setattr__(self, "text", text)
        object.__setattr__(self, "key", key)

    def __hash__(self) -> int:
        return hash(self.key)

    def __str__(self) -> str:
        return self.text


def _tidy(typed: str) -> str:
    trimmed = _PASTE_DEBRIS.sub("", typed).strip()
    return unicodedata.normalize("NFC", _SPACES.sub(" ", trimmed))


def _check_length(text: str) -> None:
    sizes = [len(character) for character in _CHARACTER.findall(text)]
    fits = len(sizes) <= MAX_NAME_LENGTH and max(sizes, default=0) <= _MAX_CHARACTER_SIZE
    require(fits, Reason.NAME_TOO_LONG, limit=MAX_NAME_LENGTH)


def _as_seen(text: str) -> str:
    """The name without what tells nobody apart: letter case, width and unseen characters."""
    visible = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    return " ".join(unicodedata.normalize("NFKC", visible.casefold()).split())
