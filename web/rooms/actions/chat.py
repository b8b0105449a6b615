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
    """It is thrown at the seated player whom the form names, if that is someone else."""
    reaction = choose(form["reaction"], {each.value: each for each in Reaction})
    me, named = form.speaker(room), form.player(room) if form["player"] else None
    target = None if named == me else named
    return _add(room, ChatLine(room.version, me, reaction=reaction, target=target))


def _add(room: Room, line: ChatLine) -> Room:
    return replace(room, chat=room.chat.with_line(line))
