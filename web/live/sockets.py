"""The socket events. A command here is the same form that `pages` takes as a POST."""

import logging
from enum import Enum
from typing import TypeVar

import flask
import msgspec
from flask_socketio import SocketIO
from socketio.exceptions import ConnectionRefusedError

from blackjack_core import Refusal, require
from web.config import assets
from web.http.guards import cookies
from web.http.guards.admission import admit
from web.live.screens import Screen
from web.rooms.room import Room
from web.runtime import limits
from web.services import services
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


def listen(socketio: SocketIO) -> None:
    socketio.on_event("connect", connect)
    socketio.on_event("disconnect", disconnect)
    socketio.on_event("command", command)
    socketio.on_event("visible", visible)
    socketio.on_event("*", lambda *_anything: _refuse(WebReason.BAD_REQUEST))
    socketio.on_error_default(fault)


def connect(auth: object) -> None:
    try:
        hello = _read(auth, Hello)
        require(hello.assets in (None, assets.fingerprint()), WebReason.OUTDATED_PAGE)
        room, browser = admit(hello.table), cookies.browser()
        _require_space(room, browser)
    except Refusal as refusal:
        answer = _answer(refusal)
        raise ConnectionRefusedError(answer["refusal"], answer) from None
    services().screens.add(Screen(_sid(), room.code, browser, cookies.language(), hello.visible))
    services().manager.announce(room.code, room)
    if hello.visible:
        services().roll_call.saw(room, browser)


def disconnect(*_reason: object) -> None:
    services().screens.remove(_sid())


def command(*payload: object) -> Answer:
    screen = services().screens.by_sid[_sid()]
    try:
        services().limits.spend(limits.COMMANDS, screen.browser or screen.sid)
        require(screen.browser, WebReason.NO_COOKIE)
        (fields,) = _read(payload, tuple[dict[str, str]])
        services().manager.act(screen.code, screen.browser, fields)
    except Refusal as refusal:
        return _answer(refusal)
    return {}


def visible(*payload: object) -> Answer:
    """A page behind another app has its socket open, but nobody is looking at it."""
    if payload not in ((True,), (False,)):
        return _refuse(WebReason.BAD_REQUEST)
    services().screens.by_sid[_sid()].is_visible = bool(payload[0])
    return {}


def fault(error: BaseException) -> Answer:
    log.error("socket event failed", exc_info=error)
    return _refuse(WebReason.SERVER_FAULT)


def _read(payload: object, shape: type[Shape]) -> Shape:
    """Going through JSON text also refuses half a surrogate pair, which could not be stored."""
    try:
        return msgspec.json.decode(msgspec.json.encode(payload), type=shape)
    except (ValueError, RecursionError):
        raise Refusal(WebReason.BAD_REQUEST) from None


def _require_space(room: Room, browser: str) -> None:
    """Watchers can never crowd a player out."""
    screens = services().screens.at(room.code)
    if browser in room.seated_browsers:
        has_space = sum(each.browser == browser for each in screens) < limits.SCREENS_PER_PLAYER
    else:
        has_space = len(screens) < limits.SCREENS_PER_TABLE
    require(has_space, WebReason.TOO_MANY_SCREENS)


def _refuse(reason: Enum) -> Answer:
    return _answer(Refusal(reason))


def _answer(refusal: Refusal) -> Answer:
    with speaking(cookies.language()):
        return {"refusal": explain(refusal), "reason": refusal.reason.name}


def _sid() -> str:
    return str(flask.request.sid)  # type: ignore[attr-defined]
