"""The unit in which the table page is compared, rendered and sent."""

import re
from typing import ClassVar

from msgspec import Struct


class Part(Struct, frozen=True, cache_hash=True, gc=False):
    """One replaceable piece of the table page. Equal parts render alike, so each is sent once.

    Its template is named after it: `MySeatView` has `parts/my_seat.html`.
    """

    template: ClassVar[str]

    def __init_subclass__(cls) -> None:
        words = re.findall("[A-Z][a-z]*", cls.__name__.removesuffix("View"))
        cls.template = f"parts/{'_'.join(words).lower()}.html"


class Nothing(Part, frozen=True):
    pass


NOTHING = Nothing()

# Parts by the ids of their elements, and the data attributes of the element around them.
Parts = dict[str, Part]
Marks = dict[str, str | int]


def yes_or_no(truth: object) -> str:
    """For a mark. Marks stand in for `:has()` on the table, which would restyle all of it."""
    return "yes" if truth else "no"
