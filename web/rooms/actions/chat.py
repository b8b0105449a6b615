"""Table talk."""

from msgspec.structs import replace

from blackjack_core import require
from blackjack_core.characters import fits
from web.rooms.chat import ChatLine, Reaction
from web.rooms.fields import choose
from web.rooms.form import Form
from web.rooms.room import Room
from web.text.reasons import WebReason

MAX_LINE_LENGTH = 200


def say(room: Room, form: Form) -> Room:
    text = form.line("text")
    require(text, WebReason.CHAT_EMPTY)
    require(fits(text, MAX_LINE_LENGTH), WebReason.CHAT_TOO_LONG, limit=MAX_LINE_LENGTH)
    return _add(room, ChatLine(room.version, form.speaker(room), text))


def react(room: Room, form: Form) -> Room:
    reaction = choose(form["reaction"], {each.value: each for each in Reaction})
    return _add(room, ChatLine(room.version, form.speaker(room), reaction=reaction))


def _add(room: Room, line: ChatLine) -> Room:
    return replace(room, chat=room.chat.with_line(line))
