"""The unit in which the table page is compared, rendered and sent."""

from typing import ClassVar

from msgspec import Struct


class Part(Struct, frozen=True, cache_hash=True):
    """One replaceable piece of the table page. Equal parts render alike, so each is sent once."""

    template: ClassVar[str]


class Nothing(Part, frozen=True):
    template = "parts/nothing.html"


NOTHING = Nothing()

# Parts by the ids of their elements, and the data attributes of the element around them.
Parts = dict[str, Part]
Marks = dict[str, str | int]


def yes_or_no(truth: object) -> str:
    """For a mark. Marks stand in for `:has()` on the table, which would restyle all of it."""
    return "yes" if truth else "no"
