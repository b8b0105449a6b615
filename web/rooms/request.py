"""What one browser asks of a room."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from blackjack_core import Name, Reason, Shoe, Shuffle, require
from web.rooms.room import Room
from web.text.reasons import WebReason

Choice = TypeVar("Choice")
Fields = Mapping[str, str]
Shuffler = Callable[[Shoe, Shuffle], Shoe]


@dataclass(frozen=True)
class Request:
    """Only the fields are the sender's word. The browser is known from its signed cookie."""

    browser: str
    fields: Fields
    now: float
    shuffler: Shuffler

    def __getitem__(self, field: str) -> str:
        return self.fields.get(field, "")

    def sender(self, room: Room) -> Name:
        require(self.browser in room.seated_browsers, Reason.NOT_SEATED)
        return room.seated_browsers[self.browser]

    def target(self, room: Room) -> Name:
        """The seated player whom the request is about."""
        name = Name(self["player"])
        require(name in room.table.seats, WebReason.NO_SUCH_PLAYER, name=name)
        return room.table.seats[name].name


def choose(typed: str, choices: Mapping[str, Choice]) -> Choice:
    require(typed in choices, WebReason.BAD_REQUEST)
    return choices[typed]
