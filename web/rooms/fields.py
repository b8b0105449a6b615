"""A form's fields, as text."""

from collections.abc import Mapping
from typing import TypeVar

from blackjack_core import require
from web.text.reasons import WebReason

Choice = TypeVar("Choice")
Fields = Mapping[str, str]


def choose(typed: str, choices: Mapping[str, Choice]) -> Choice:
    require(typed in choices, WebReason.BAD_REQUEST)
    return choices[typed]
