"""The one way from a code to its room, so that guessing is limited everywhere."""

from dataclasses import dataclass

from flask import request

from blackjack_core import Refusal
from web.config.settings import Settings
from web.http.guards import origins
from web.http.guards.cookies import Cookies
from web.rooms.codes import read_code
from web.rooms.room import Room
from web.runtime.limits import WRONG_CODES, Limits
from web.store.rooms import RoomStore
from web.text.reasons import WebReason


@dataclass(frozen=True)
class Admission:
    cookies: Cookies
    limits: Limits
    settings: Settings
    store: RoomStore

    def admit(self, typed: str) -> Room:
        """Past the limit a right guess fails too, except for those who already belong there."""
        sender = origins.sender(request, self.settings)
        try:
            room = self.store.load(read_code(typed) or "")
        except Refusal as refusal:
            if refusal.reason is WebReason.NO_SUCH_TABLE:
                self.limits.spend(WRONG_CODES, sender)
            raise
        if self.cookies.browser() not in room.people.names_by_browser:
            self.limits.check(WRONG_CODES, sender)
        return room
