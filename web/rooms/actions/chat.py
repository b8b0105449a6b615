"""Table talk."""

import unicodedata
from dataclasses import replace

import regex

from blackjack_core import require
from web.rooms.request import Request, choose
from web.rooms.room import ChatLine, Reaction, Room
from web.text.reasons import WebReason

MAX_LINE_LENGTH = 200
LINES_KEPT = 30

_BLANKS = regex.compile(r"[\s\p{Control}\p{Bidi_Control}]+")


def say(room: Room, request: Request) -> Room:
    text = unicodedata.normalize("NFC", _BLANKS.sub(" ", request["text"]).strip())
    require(text, WebReason.CHAT_EMPTY)
    require(len(text) <= MAX_LINE_LENGTH, WebReason.CHAT_TOO_LONG, limit=MAX_LINE_LENGTH)
    return _add(room, ChatLine(room.version, request.sender(room), text))


def react(room: Room, request: Request) -> Room:
    reaction = choose(request["reaction"], {each.value: each for each in Reaction})
    return _add(room, ChatLine(room.version, request.sender(room), reaction=reaction))


def _add(room: Room, line: ChatLine) -> Room:
    return replace(room, chat=(*room.chat, line)[-LINES_KEPT:])
