"""Socket.IO, with the bounds that its libraries leave open. This alone touches their insides."""

import json
import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import gevent
import msgspec
import simple_websocket
from engineio.async_drivers.gevent import Thread
from engineio.packet import Packet
from flask import Flask
from flask_socketio import SocketIO
from gevent.event import Event
from gevent.queue import JoinableQueue
from socketio.packet import Packet as SocketPacket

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
        serializer=_Packet,
        json=_Json,
        logger=_silent,
        engineio_logger=_silent,
    )
    engine: Any = socketio.server.eio  # type: ignore[attr-defined]
    engine._async = {**engine._async, "websocket": _WebSocket, "queue": _SendQueue}
    engine._service_task = lambda: _drop_silent_sockets(engine)
    return socketio


def sender(socketio: SocketIO) -> Callable[[str, object, str], None]:
    return lambda event, data, sid: socketio.emit(event, data, to=sid)


def _drop_silent_sockets(engine: Any) -> None:
    """In one pass a second. Engine.IO's own loop wakes the process for each socket in turn."""
    while True:
        gevent.sleep(1)
        for sid, each in list(engine.sockets.items()):
            if each.closed:
                engine.sockets.pop(sid, None)
            elif not each.closing:
                each.check_ping_timeout()


class _Json:
    """Quicker than the standard library's, and Korean takes half the bytes."""

    loads = staticmethod(json.loads)

    @staticmethod
    def dumps(value: object, **_style: object) -> str:
        return msgspec.json.encode(value).decode()


class _Packet(SocketPacket):  # type: ignore[misc]
    """Socket.IO would hand a client's event called "connect" to the handler of real connections."""

    uses_binary_events = False  # Or every update is searched for bytes.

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


class _Connection(simple_websocket.Server):
    def _handle_events(self) -> bool:
        """A client that floods gets no more than its turn, and no more than a queue's worth."""
        is_open = super()._handle_events()
        if len(self.input_buffer) != 1:
            gevent.sleep(0)
        return is_open and len(self.input_buffer) <= QUEUED_MESSAGES

    def _thread(self) -> None:
        try:
            super()._thread()
        finally:
            self.connected = False
            self.event.set()


class _WebSocket:
    """What Engine.IO asks of a WebSocket."""

    def __init__(self, handler: Callable[["_WebSocket"], object], _server: object) -> None:
        self._handler = handler

    def __call__(self, environ: dict[str, Any], _start_response: object) -> list[bytes]:
        # Compression triples the cost of a move and the memory of a socket.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        self._socket: socket.socket = environ["gunicorn.socket"]
        try:
            # Engine.IO checks a message's size only once it has buffered all of it.
            self._connection = _Connection(
                environ, max_message_size=MESSAGE_BYTES, thread_class=Thread, event_class=Event
            )
        except Exception:  # Not a WebSocket handshake after all.
            self._hang_up()
            return []
        try:
            with suppress(OSError):
                self._handler(self)
        finally:
            self._hang_up()
            self._connection.thread.join()
        return []

    def send(self, message: str) -> None:
        try:
            self._connection.send(message)
        except simple_websocket.ConnectionClosed as error:
            raise OSError from error

    def wait(self) -> str | None:
        """The next message, or None to close. Our pages send nothing but well-formed text."""
        try:
            message = self._connection.receive()
            if self._connection.input_buffer:
                gevent.sleep(0)
            Packet(encoded_packet=message)
        except (simple_websocket.ConnectionClosed, ValueError, RecursionError):
            return None
        return message if isinstance(message, str) else None

    def close(self) -> None:
        with suppress(Exception):
            self._connection.close()
        self._hang_up()

    def _hang_up(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
