"""Socket.IO, with the bounds that its libraries leave open."""

import json
import logging
from collections.abc import Callable
from typing import Any

import msgspec
from engineio.socket import Socket as EngineSocket
from flask import Flask
from flask_socketio import SocketIO
from gevent.queue import JoinableQueue
from socketio.packet import Packet as SocketPacket

from web.live.internals import require_internals
from web.live.websocket import WebSocket
from web.runtime.limits import MESSAGE_BYTES, QUEUED_MESSAGES

# Engine.IO and Socket.IO log only what peers get wrong, with tracebacks. Ours are logged by us.
_silent = logging.Logger("socket.io", logging.CRITICAL)


def create_socketio(app: Flask) -> SocketIO:
    socketio = SocketIO(  # type: ignore[call-arg]
        app,
        async_mode="gevent",
        async_handlers=False,  # One client's events stay in order.
        cors_allowed_origins=[],  # `guards.gate` checks origins, for forms and sockets alike.
        max_http_buffer_size=MESSAGE_BYTES,
        ping_interval=10,
        ping_timeout=5,
        monitor_clients=False,  # See `drop_silent_sockets`.
        serializer=_Packet,
        json=_Json,
        logger=_silent,
        engineio_logger=_silent,
    )
    engine = _engine(socketio)
    require_internals("python-socketio", SocketPacket, "decode", "uses_binary_events")
    require_internals("python-engineio", EngineSocket, "check_ping_timeout")
    require_internals("python-engineio", engine, "create_queue", "sockets", "_async")
    require_internals("python-engineio", engine._async, "websocket")
    engine.create_queue = _SendQueue
    # `_async` is the one private name in use: Engine.IO has no public way to choose its WebSocket.
    engine._async = {**engine._async, "websocket": WebSocket}
    return socketio


def sender(socketio: SocketIO) -> Callable[[str, object, str], None]:
    return lambda event, data, sid: socketio.emit(event, data, to=sid)


def drop_silent_sockets(socketio: SocketIO) -> None:
    """In one pass. Engine.IO's own monitor wakes the process for each socket in turn."""
    sockets = _engine(socketio).sockets
    for sid, each in list(sockets.items()):
        if each.closed:
            sockets.pop(sid, None)
        elif not each.closing:
            each.check_ping_timeout()


def _engine(socketio: SocketIO) -> Any:
    return socketio.server.eio  # type: ignore[attr-defined]


class _Json:
    """A JSON writer that is quicker than the standard library's, and halves Korean's bytes."""

    loads = staticmethod(json.loads)

    @staticmethod
    def dumps(value: object, **_style: object) -> str:
        return msgspec.json.encode(value).decode()


class _Packet(SocketPacket):  # type: ignore[misc]
    """Socket.IO would hand a client's event called "connect" to the handler of real connections."""

    uses_binary_events = False  # With binary events, every update is searched for bytes.

    def decode(self, encoded_packet: str) -> Any:
        attachments = super().decode(encoded_packet)
        if isinstance(self.data, list) and self.data[:1] in (["connect"], ["disconnect"]):
            self.data[0] = "reserved"
        return attachments


class _SendQueue(JoinableQueue[Any]):
    """Hangs up on a client that has stopped reading. A live one reconnects and catches up."""

    _has_overflowed = False

    def put(self, item: Any, block: bool = True, timeout: float | None = None) -> None:
        if not self._has_overflowed and self.qsize() >= QUEUED_MESSAGES:
            self._has_overflowed = True
            self.queue.clear()
        if not self._has_overflowed:
            super().put(item)
        elif self.empty():
            super().put(None)  # Engine.IO's sign to close.

    def join(self, timeout: float | None = None) -> bool:
        """Closing waits for the last packet to be read, which may be never."""
        return super().join(timeout=1)
