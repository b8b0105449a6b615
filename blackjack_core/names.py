"""What a player may be called."""

import unicodedata
from collections.abc import Iterable
from functools import partial
from itertools import starmap
from zlib import crc32

import regex

from blackjack_core.characters import fits
from blackjack_core.lookalikes import differ_only_by_lookalikes
from blackjack_core.refusals import Reason, require
from blackjack_core.value import Spelled

MAX_NAME_LENGTH = 10

_DEALER_NAMES = ("Dealer", "딜러")

_SPACES = regex.compile(r"\p{Space_Separator}+")
_PASTE_DEBRIS = regex.compile(r"[\u00ad\u200b\u2060\ufeff]")
_CONTROL = regex.compile(r"[\p{Control}\p{Bidi_Control}\p{Surrogate}\u2028\u2029]")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Format}\u2800]")
_INK = regex.compile(r"[^\s\p{Mark}]")


class Name(Spelled):
    """A tidied name. Names are equal whatever their letter case, width or unseen characters.

    >>> str(Name("  Ann   Lee ")), Name("ann") == Name("ANN")
    ('Ann Lee', True)
    """

    key: str
    _hash: int

    def __init__(self, typed: str) -> None:
        self._spell(_tidy(typed))
        require(fits(self.text, MAX_NAME_LENGTH), Reason.NAME_TOO_LONG, limit=MAX_NAME_LENGTH)
        require(not _CONTROL.search(self.text), Reason.NAME_HAS_CONTROLS)
        require(_INK.search(self.key), Reason.NAME_EMPTY)
        require(not self.among(map(Name.already_given, _DEALER_NAMES)), Reason.NAME_IS_DEALER)

    @classmethod
    def already_given(cls, text: str) -> "Name":
        """A name that was accepted once. It stands even if the rules for new names have changed."""
        name = cls.__new__(cls)
        name._spell(text)
        return name

    def among(self, names: Iterable["Name"]) -> "Name | None":
        """The one of these that is equal to this name, or else one that only looks the same.

        Lookalikes are not equal, because a stored table may have seated both.
        """
        return next(filter(self._looks_like, sorted(names, key=self.__ne__)), None)

    def _looks_like(self, other: "Name") -> bool:
        """NFKC turns a sigma that looks like C into one that does not, so both forms count."""
        forms = (_visible, partial(_INVISIBLE.sub, ""))
        pairs = ((form(self.text), form(other.text)) for form in forms)
        return self == other or any(starmap(differ_only_by_lookalikes, pairs))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Name) and self.key == other.key

    def _spell(self, text: str) -> None:
        key = _visible(_visible(text).casefold())
        # Unlike `hash`, a checksum is still right in a process that the name is sent to.
        self._fill(text=text, key=key, _hash=crc32(key.encode(errors="surrogatepass")))


def _tidy(typed: str) -> str:
    trimmed = _PASTE_DEBRIS.sub("", typed).strip()
    return unicodedata.normalize("NFC", _SPACES.sub(" ", trimmed))


def _visible(text: str) -> str:
    """The text without unseen characters, and in letters of ordinary width."""
    return " ".join(unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).split())
