"""Socket.IO, with the bounds that its libraries leave open."""

import json
import logging
import time
import weakref
from collections.abc import Callable
from functools import lru_cache
from math import inf
from typing import Any
from zlib import crc32

import msgspec
from engineio.packet import MESSAGE, PING
from engineio.packet import Packet as EnginePacket
from engineio.socket import Socket as EngineSocket
from flask import Flask
from flask_socketio import SocketIO
from socketio.packet import EVENT
from socketio.packet import Packet as SocketPacket

from web.live.internals import require_internals
from web.live.send_queue import SendQueue
from web.live.websocket import WebSocket, check_wsproto
from web.runtime.limits import MESSAGE_BYTES
from web.runtime.turns import in_turns

_PING_SECONDS = 10
# How often `keep_heartbeats` is to be called.
PASS_SECONDS = 0.25
# Engine.IO and Socket.IO log only what peers get wrong, with tracebacks. Ours are logged by us.
_silent = logging.Logger("socket.io", logging.CRITICAL)


def create_socketio(app: Flask) -> SocketIO:
    socketio = SocketIO(  # type: ignore[call-arg]
        app,
        async_mode="gevent",
        async_handlers=False,  # One client's events stay in order.
        cors_allowed_origins=[],  # `guards.gate` checks origins, for forms and sockets alike.
        max_http_buffer_size=MESSAGE_BYTES,
        ping_interval=_PING_SECONDS,
        ping_timeout=5,
        monitor_clients=False,  # See `keep_heartbeats`.
        manage_session=False,
        serializer=_Packet,
        logger=_silent,
        engineio_logger=_silent,
    )
    engine = _engine(socketio)
    require_internals("python-socketio", SocketPacket, "decode")
    require_internals("python-engineio", EngineSocket, "check_ping_timeout", "schedule_ping")
    EngineSocket.schedule_ping = _schedule_ping  # To notice outages: see `beat_with_table`.
    require_internals("python-engineio", engine, "create_queue", "sockets", "_async")
    require_internals("python-engineio", engine._async, "websocket")
    check_wsproto()
    engine.create_queue = SendQueue
    # Engine.IO has no public way to choose its WebSocket.
    engine._async = {**engine._async, "websocket": _open_websocket}
    return socketio


def _open_websocket(handler: Any, _server: object) -> WebSocket:
    """The handler is a method of the Engine.IO socket that the WebSocket will carry."""
    carried = weakref.proxy(handler.__self__)
    websocket = WebSocket(handler)
    carried.queue.websocket_in_use = lambda: websocket if carried.upgraded else None
    return websocket


def sender(socketio: SocketIO) -> Callable[[str, object, str], None]:
    """`emit` for one screen, without its search for rooms and callbacks."""
    manager, sockets = _server(socketio).manager, _engine(socketio).sockets

    def send(event: str, data: object, sid: str) -> None:
        socket = sockets.get(manager.eio_sid_from_sid(sid, "/"))
        if socket and not socket.closed:
            socket.queue.put(_event_packet(msgspec.json.encode((event, data))))

    return send


@lru_cache(8)  # Most of a table's screens are sent the same update, one after another.
def _event_packet(event: bytes) -> Any:
    return EnginePacket(MESSAGE, f"{EVENT}{event.decode()}")


def on_bare_event(socketio: SocketIO, event: str, handler: Callable[..., object]) -> None:
    """The handler gets the socket's id first, and no request context, which is dear to set up."""
    _server(socketio).on(event, handler)


def keep_heartbeats(socketio: SocketIO) -> None:
    """Pings whoever is due, and drops the silent."""
    sockets, now, due = _engine(socketio).sockets, time.monotonic(), []
    for sid, each in list(sockets.items()):
        if each.closed:
            sockets.pop(sid, None)
        elif each.last_ping:
            if not each.closing:
                each.check_ping_timeout()
        elif now >= getattr(each, "ping_at", inf):
            due.append(each)
    for each in in_turns(due):  # Hundreds can be due at once, and moves must not wait for them all.
        if not (each.closed or each.closing):
            each.last_ping = time.time()
            each.send(EnginePacket(PING))


def _schedule_ping(socket: Any) -> None:
    """For a new socket, and for one that has answered the last ping."""
    if socket.last_ping:
        socket.last_ping = None
        socket.ping_at = time.monotonic() + _until_beat(getattr(socket, "beat", None))


def beat_with_table(socketio: SocketIO, sid: str, code: str) -> None:
    """A table's sockets are pinged at the same moment, by every process.

    When its network fails they are then missed together, and a match can tell that from players
    who go one by one. Each table has a moment of its own, to spread the work.
    """
    _socket(socketio, sid).beat = crc32(code.encode()) / 2**32 * _PING_SECONDS


def probe(socketio: SocketIO, sid: str) -> float:
    """Pings a socket at the next pass. Returns how long it has left a ping unanswered."""
    socket = _socket(socketio, sid)
    if socket.last_ping:
        return float(time.time() - socket.last_ping)
    socket.ping_at = 0
    return 0


def hang_up(socketio: SocketIO, sid: str) -> None:
    _socket(socketio, sid).close(wait=False)


def _socket(socketio: SocketIO, sid: str) -> Any:
    return _engine(socketio).sockets[_server(socketio).manager.eio_sid_from_sid(sid, "/")]


def _until_beat(beat: float | None) -> float:
    """A new socket has no table yet, and waits a whole interval for its first ping."""
    if beat is None:
        return _PING_SECONDS - PASS_SECONDS
    return (beat - time.time()) % _PING_SECONDS


def _engine(socketio: SocketIO) -> Any:
    return _server(socketio).eio


def _server(socketio: SocketIO) -> Any:
    return socketio.server  # type: ignore[attr-defined]


class _Json:
    """Socket.IO's own sets up a new decoder or encoder for each packet."""

    loads = staticmethod(json.loads)

    @staticmethod
    def dumps(data: object, **_style: object) -> str:
        return msgspec.json.encode(data, enc_hook=str).decode()


class _Packet(SocketPacket):  # type: ignore[misc]
    """Socket.IO would hand a client's event called "connect" to the handler of real connections."""

    json = _Json
    uses_binary_events = False

    def decode(self, encoded_packet: str) -> Any:
        attachments = super().decode(encoded_packet)
        if isinstance(self.data, list) and self.data[:1] in (["connect"], ["disconnect"]):
            self.data[0] = "reserved"
        return attachments
