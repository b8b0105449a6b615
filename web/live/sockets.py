"""The socket events. A command here is the same form that the table page takes as a POST."""

import logging
from dataclasses import dataclass
from enum import Enum
from typing import TypeVar

import flask
import msgspec
from flask_socketio import SocketIO
from socketio.exceptions import ConnectionRefusedError

from blackjack_core import Refusal, require
from web.config import assets
from web.http.guards.admission import Admission
from web.http.guards.cookies import Cookies, language
from web.live.screens import Screen, Screens
from web.live.transport import beat_with_table, on_bare_event
from web.rooms.room import Room
from web.rooms.rules_form import fields_at_fault
from web.runtime import limits
from web.runtime.manager import RoomManager
from web.runtime.roll_call import RollCall
from web.text.i18n import speaking
from web.text.reasons import WebReason
from web.text.refusals import explain

log = logging.getLogger(__name__)

Answer = dict[str, object]
Shape = TypeVar("Shape")


class Hello(msgspec.Struct):
    table: str
    visible: bool = True
    assets: str | None = None
    tv: bool = False
    # From a page that has just loaded: the version that it shows, and in which language.
    showing: tuple[int, str] | None = None


@dataclass(frozen=True)
class Sockets:
    admission: Admission
    cookies: Cookies
    limits: limits.Limits
    manager: RoomManager
    roll_call: RollCall
    screens: Screens
    socketio: SocketIO

    def listen(self) -> None:
        socketio = self.socketio
        socketio.on_event("connect", self.connect)
        socketio.on_event("*", lambda *_anything: _refuse(WebReason.BAD_REQUEST, language()))
        on_bare_event(socketio, "disconnect", self.disconnect)
        on_bare_event(socketio, "command", self.command)
        on_bare_event(socketio, "visible", self.visible)
        socketio.on_error_default(lambda error: _fault(error, language()))

    def connect(self, auth: object) -> None:
        # Flask finds no page at a socket's address, and its error and the request make a cycle.
        flask.request.routing_exception = None
        try:
            hello = _read(auth, Hello)
            require(hello.assets in (None, assets.fingerprint()), WebReason.OUTDATED_PAGE)
            # A TV is seen by the whole room, so it is nobody, even in a player's own browser.
            browser = "" if hello.tv else self.cookies.browser()
            room = self.admission.admit(hello.table)
            self._require_space(room, browser)
        except Refusal as refusal:
            answer = _answer(refusal, language())
            raise ConnectionRefusedError(answer["refusal"], answer) from None
        screen = Screen(_sid(), room.code, browser, language(), hello.visible, hello.tv)
        if hello.showing == (room.version, screen.language):
            screen.loaded_version = room.version
        self.screens.add(screen)
        beat_with_table(self.socketio, screen.sid, room.code)
        self.manager.announce(room.code, room)
        if hello.visible:
            self.roll_call.saw(room, browser)

    def disconnect(self, sid: str, *_reason: object) -> None:
        self.screens.remove(sid)

    def command(self, sid: str, *payload: object) -> Answer:
        screen = self.screens.by_sid[sid]
        try:
            self.limits.spend(limits.COMMANDS, screen.browser or screen.sid)
            require(screen.browser, WebReason.NO_COOKIE)
            (fields,) = _read(payload, tuple[dict[str, str]])
            self.manager.act(screen.code, screen.browser, fields)
        except Refusal as refusal:
            return _answer(refusal, screen.language)
        except Exception as error:
            return _fault(error, screen.language)
        return {}

    def visible(self, sid: str, *payload: object) -> Answer:
        """A page behind another app has its socket open, but nobody is looking at it."""
        screen = self.screens.by_sid[sid]
        if payload not in ((True,), (False,)):
            return _refuse(WebReason.BAD_REQUEST, screen.language)
        screen.is_visible = bool(payload[0])
        return {}

    def _require_space(self, room: Room, browser: str) -> None:
        """Watchers can never crowd a player out."""
        screens = self.screens.at(room.code)
        if browser in room.seated_browsers:
            mine = [screen for screen in screens if screen.browser == browser]
            require(len(mine) < limits.SCREENS_PER_PLAYER, WebReason.TOO_MANY_SCREENS)
        else:
            require(len(screens) < limits.SCREENS_PER_TABLE, WebReason.TOO_MANY_SCREENS)


def _fault(error: BaseException, spoken: str) -> Answer:
    log.error("socket event failed", exc_info=error)
    return _refuse(WebReason.SERVER_FAULT, spoken)


def _read(payload: object, shape: type[Shape]) -> Shape:
    """Going through JSON text also refuses half a surrogate pair, which could not be stored."""
    try:
        return msgspec.json.decode(msgspec.json.encode(payload), type=shape)
    except (ValueError, RecursionError):
        raise Refusal(WebReason.BAD_REQUEST) from None


def _refuse(reason: Enum, spoken: str) -> Answer:
    return _answer(Refusal(reason), spoken)


def _answer(refusal: Refusal, spoken: str) -> Answer:
    with speaking(spoken):
        answer: Answer = {"refusal": explain(refusal), "reason": refusal.reason.name}
    at_fault = fields_at_fault(refusal)
    return {**answer, "fields": at_fault} if at_fault else answer


def _sid() -> str:
    return str(flask.request.sid)  # type: ignore[attr-defined]
