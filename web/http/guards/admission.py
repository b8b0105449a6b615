"""The one way from a code to its room, so that guessing is limited everywhere."""

from flask import request

from blackjack_core import Refusal
from web.http.guards import cookies, origins
from web.rooms.codes import read_code
from web.rooms.room import Room
from web.runtime.limits import WRONG_CODES
from web.services import services
from web.text.reasons import WebReason


def admit(typed: str) -> Room:
    """Past the limit a right guess fails too, except for those who already belong there."""
    sender = origins.sender(request, services().settings)
    try:
        room = services().manager.store.load(read_code(typed) or "")
    except Refusal as refusal:
        if refusal.reason is WebReason.NO_SUCH_TABLE:
            services().limits.spend(WRONG_CODES, sender)
        raise
    if cookies.browser() not in room.names_by_browser:
        services().limits.check(WRONG_CODES, sender)
    return room
