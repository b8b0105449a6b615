"""What Engine.IO asks of a WebSocket, on wsproto.

Engine.IO's own reads ahead in a second greenlet, without bound, and compresses. Compression
triples the cost of a move and the memory of a socket.
"""

import socket
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

import gevent
from engineio.packet import Packet
from werkzeug.datastructures import EnvironHeaders
from wsproto import events
from wsproto.connection import Connection, ConnectionType
from wsproto.frame_protocol import FrameProtocol
from wsproto.handshake import H11Handshake
from wsproto.utilities import LocalProtocolError

from web.live.internals import require_internals
from web.runtime.limits import MESSAGE_BYTES, QUEUED_MESSAGES

# Where the server puts a request's socket in its environment.
SOCKET_KEY = "blackjack.socket"

_HANDSHAKE = ("Host", "Connection", "Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Version")
_NORMAL_CLOSURE = 1000
_MESSAGES_A_TURN = 4
# The system would otherwise hold megabytes for a client that has stopped reading.
_SYSTEM_BUFFER_BYTES = 64 * 1024

# A server's frames are not masked, so a message that goes to several sockets is framed once.
_frames = FrameProtocol(client=False, extensions=[])
_text_frame = lru_cache(8)(_frames.send_data)


def check_wsproto() -> None:
    protocol = Connection(ConnectionType.SERVER)
    require_internals("wsproto", protocol, "_proto")
    require_internals("wsproto", protocol._proto, "_parse_more")


def _a_few_at_a_time(received: Iterator[events.Event]) -> Iterator[events.Event]:
    """Reading waits only when there is nothing to read, so a client that floods must give way."""
    for count, event in enumerate(received, 1):
        yield event
        if count % _MESSAGES_A_TURN == 0:
            gevent.sleep(0)


class WebSocket:
    def __init__(self, handler: Callable[["WebSocket"], object]) -> None:
        self._handler = handler
        self._protocol = Connection(ConnectionType.SERVER)
        # What the client has yet to take. It is empty unless the client is slow.
        self._unsent: list[bytes | bytearray] = []
        self._events = _a_few_at_a_time(self._read())

    def __call__(self, environ: dict[str, Any], _start_response: object) -> list[bytes]:
        self._socket: Any = environ[SOCKET_KEY]
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SYSTEM_BUFFER_BYTES)
        try:
            if self._shake_hands(EnvironHeaders(environ)):
                with suppress(OSError):
                    self._handler(self)
                self.close()
        finally:
            self._hang_up()
            # Each of these is in a cycle, which would outlive the socket until a full collection.
            del self._handler, self._events
            self._protocol._proto._parse_more.close()
        return []

    def send(self, message: str) -> None:
        """It never waits or fails, so a message can be sent from wherever it is made."""
        self._write(_text_frame(message))

    def wait(self) -> str | None:
        """The next message, or None to close. Our pages send nothing but well-formed text."""
        with suppress(OSError, ValueError, RecursionError):
            message = self._next_text()
            Packet(encoded_packet=message)
            return message
        return None

    def close(self) -> None:
        with suppress(LocalProtocolError):  # It has closed already.
            self._write(self._protocol.send(events.CloseConnection(_NORMAL_CLOSURE)))
        self._hang_up()

    def _shake_hands(self, headers: EnvironHeaders) -> bool:
        try:
            asked = [(name.encode(), headers[name].encode("latin-1")) for name in _HANDSHAKE]
            handshake = H11Handshake(ConnectionType.SERVER)
            handshake.initiate_upgrade_connection(asked, "/")
            self._socket.sendall(handshake.send(events.AcceptConnection()))
        except Exception:  # Not a WebSocket handshake after all.
            return False
        return True

    def _next_text(self) -> str:
        """Engine.IO checks a message's size too, but only once all of it is in memory."""
        text = ""
        for event in self._events:
            if isinstance(event, events.Ping):
                self._write(_frames.pong(event.payload))
            elif isinstance(event, events.TextMessage):
                text += event.data
                if len(text) > MESSAGE_BYTES:
                    break
                if event.message_finished:
                    return text
            elif isinstance(event, events.BytesMessage | events.CloseConnection):
                break
        raise ConnectionError

    def _read(self) -> Iterator[events.Event]:
        while received := self._socket.recv(1024):
            self._protocol.receive_data(received)
            yield from self._protocol.events()

    def _write(self, data: bytes | bytearray) -> None:
        if not self._unsent:
            try:
                data = data[self._socket.send(data, timeout=0) :]
            except BlockingIOError:
                pass
            except OSError:  # The reader meets the same fault, and closes the socket.
                return
            if not data:
                return
            gevent.spawn(self._send_the_rest)
        if len(self._unsent) < QUEUED_MESSAGES:
            self._unsent.append(data)
        else:  # It has stopped reading. A live client reconnects and catches up.
            self._hang_up()

    def _send_the_rest(self) -> None:
        try:
            while self._unsent:
                self._socket.sendall(self._unsent[0])
                del self._unsent[0]
        except OSError:
            self._hang_up()

    def _hang_up(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
