"""What one browser asks of a room, whether by socket or by a plain POST."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from blackjack_core import Name, Reason, Refusal, require
from web.rooms.outside import Outside
from web.rooms.room import Room
from web.text.reasons import WebReason

Choice = TypeVar("Choice")
Fields = Mapping[str, str]


@dataclass(frozen=True)
class Form:
    """Only the fields are the sender's word. The browser is known from its signed cookie."""

    browser: str
    fields: Fields
    outside: Outside

    def __getitem__(self, field: str) -> str:
        return self.fields.get(field, "")

    def sender(self, room: Room) -> Name:
        require(self.browser in room.seated_browsers, Reason.NOT_SEATED)
        return room.seated_browsers[self.browser]

    def member(self, room: Room, field: str = "player") -> Name:
        """The name in this field as the table spells it, whether or not they are seated now."""
        seat = room.table.seats.by_name.get(Name.already_given(self[field]))
        if seat is None:
            raise Refusal(WebReason.NO_SUCH_PLAYER, name=Name(self[field]))
        return seat.name

    def player(self, room: Room) -> Name:
        """The seated player whom the form is about."""
        name = self.member(room)
        require(name in room.table.seats, WebReason.NO_SUCH_PLAYER, name=name)
        return name

    def require_answer_to(self, decision: int) -> None:
        """A form counts only for the question that was on the sender's screen."""
        require(self["decision"] == str(decision), WebReason.MOVED_ON)


def choose(typed: str, choices: Mapping[str, Choice]) -> Choice:
    require(typed in choices, WebReason.BAD_REQUEST)
    return choices[typed]
