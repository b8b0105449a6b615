"""What a player may be called."""

import unicodedata
from dataclasses import dataclass, field

import regex

from blackjack_core.characters import fits
from blackjack_core.refusals import Reason, require

MAX_NAME_LENGTH = 10

_DEALER_NAMES = frozenset({"dealer", "딜러"})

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
        self._spell(_tidy(typed))
        require(fits(self.text, MAX_NAME_LENGTH), Reason.NAME_TOO_LONG, limit=MAX_NAME_LENGTH)
        require(not _CONTROL.search(self.text), Reason.NAME_HAS_CONTROLS)
        require(_INK.search(self.key), Reason.NAME_EMPTY)
        require(self.key not in _DEALER_NAMES, Reason.NAME_IS_DEALER)

    @classmethod
    def already_given(cls, text: str) -> "Name":
        """A name that was accepted once. It stands even if the rules for new names have changed."""
        name = cls.__new__(cls)
        name._spell(text)
        return name

    def __hash__(self) -> int:
        return hash(self.key)

    def __str__(self) -> str:
        return self.text

    def _spell(self, text: str) -> None:
        object.__setattr__(self, "text", text)
        object.__setattr__(self, "key", _as_seen(text))


def _tidy(typed: str) -> str:
    trimmed = _PASTE_DEBRIS.sub("", typed).strip()
    return unicodedata.normalize("NFC", _SPACES.sub(" ", trimmed))


def _as_seen(text: str) -> str:
    """The name without what tells nobody apart: letter case, width and unseen characters."""
    visible = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    return " ".join(unicodedata.normalize("NFKC", visible.casefold()).split())
