"""The unit in which the table page is compared, rendered and sent."""

from typing import ClassVar

from msgspec import Struct


class Part(Struct, frozen=True):
    """One replaceable piece of the table page. Equal parts render alike, so each is sent once."""

    template: ClassVar[str]


class Nothing(Part, frozen=True):
    template = "parts/nothing.html"


NOTHING = Nothing()
