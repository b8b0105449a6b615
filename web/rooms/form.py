"""What one browser asks of a room, whether by socket or by a plain POST."""

import unicodedata

import regex

from blackjack_core import Name, Reason, Refusal, Value, require
from web.rooms.fields import Fields, choose
from web.rooms.outside import Outside
from web.rooms.room import Room
from web.text.reasons import WebReason

_BLANKS = regex.compile(r"[\s\p{Control}\p{Bidi_Control}]+")


class Form(Value, frozen=True):
    """Only the fields are the sender's word. The browser is known from its signed cookie."""

    browser: str
    fields: Fields
    outside: Outside

    def __getitem__(self, field: str) -> str:
        return self.fields.get(field, "")

    def sender(self, room: Room) -> Name:
        require(self.browser in room.seated_browsers, Reason.NOT_SEATED)
        return room.seated_browsers[self.browser]

    def speaker(self, room: Room) -> Name:
        """The sender, who may be on the waiting list."""
        return room.seated_or_waiting(self.browser) or self.sender(room)

    def line(self, field: str) -> str:
        """Typed text as one tidy line."""
        return unicodedata.normalize("NFC", _BLANKS.sub(" ", self[field]).strip())

    def is_on(self) -> bool:
        """A switch says on or off, never "the other way", so that sending it twice is harmless."""
        return choose(self["to"], {"on": True, "off": False})

    def member(self, room: Room, field: str = "player") -> Name:
        """The name in this field as the table spells it, whether or not they are seated now."""
        name = Name.already_given(self[field]).among(room.people.members)
        if name is None:
            raise Refusal(WebReason.NO_SUCH_PLAYER, name=Name(self[field]))
        return name

    def player(self, room: Room) -> Name:
        """The seated player whom the form is about."""
        name = self.member(room)
        require(name in room.table.seats, WebReason.NO_SUCH_PLAYER, name=name)
        return name

    def require_answer_to(self, decision: int) -> None:
        """A form counts only for the question that was on the sender's screen."""
        require(self["decision"] == str(decision), WebReason.MOVED_ON)
