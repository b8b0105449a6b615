"""English and Korean, through gettext, for pages, sockets and the terminal alike."""

from contextvars import ContextVar
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import NamedTuple

import regex
from babel import Locale
from babel.numbers import format_decimal

LANGUAGES = {"en": "English", "ko": "한국어"}

_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}]")

current_language = ContextVar("current_language", default="en")
locale_of = cache(Locale)


class speaking:  # noqa: N801 (as in `with speaking("ko")`)
    def __init__(self, language: str) -> None:
        self._language = language

    def __enter__(self) -> None:
        self._token = current_language.set(self._language)

    def __exit__(self, *_error: object) -> None:
        current_language.reset(self._token)


@cache
def _translations(language: str) -> NullTranslations:
    """Installing compiles the catalogues, and so does `make assets`."""
    if language == "en":
        return NullTranslations()
    with (Path(__file__).parent / f"locale/{language}.mo").open("rb") as catalogue:
        return GNUTranslations(catalogue)


def gettext(message: str) -> str:
    return _translations(current_language.get()).gettext(message)


def plural_form(singular: str, plural: str, count: int) -> str:
    return _translations(current_language.get()).ngettext(singular, plural, count)


def ngettext(singular: str, plural: str, count: int, **values: object) -> str:
    """`count` chooses the form, and fills the blank of that name."""
    values["count"] = decimal(count, current_language.get())
    return plural_form(singular, plural, count) % values


@lru_cache(4096, typed=True)  # Babel is slow, and every move writes amounts.
def decimal(number: float, language: str) -> str:
    """A float keeps one decimal place at least, so that a true count reads 2.0 beside 1.5."""
    pattern = "#,##0.0##" if isinstance(number, float) else None
    return format_decimal(number, pattern, locale_of(language))


def _(message: str, **values: object) -> str:
    return gettext(message) % values


def isolated(name: object) -> str:
    """A name for a sentence of plain text. One that runs right to left would reorder the rest."""
    if _RIGHT_TO_LEFT.search(str(name)):
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return str(name)


def N_(message: str) -> str:  # noqa: N802 (gettext's own name for it)
    """Marks a message for the catalogue, to be translated when it is used."""
    return message


class Counted(NamedTuple):
    """Marks a message with a plural, as `N_` does one without. The blank `by` holds its count."""

    singular: str
    plural: str
    by: str
