"""What Engine.IO has yet to send to one client."""

from collections.abc import Callable
from typing import Any

from gevent.queue import JoinableQueue

from web.live.websocket import WebSocket
from web.runtime.limits import QUEUED_MESSAGES

# Engine.IO's sign to close.
_CLOSE = None


class SendQueue(JoinableQueue[Any]):
    """Packets wait here only for a client that polls, or whose WebSocket is not yet in use.

    It hangs up on a client that has stopped reading. A live one reconnects and catches up.
    """

    _has_overflowed = False
    websocket_in_use: Callable[[], WebSocket | None] = staticmethod(lambda: None)

    def put(self, item: Any, block: bool = True, timeout: float | None = None) -> None:
        if item is not _CLOSE and self.empty() and (websocket := self.websocket_in_use()):
            websocket.send(item.encode())
            return
        if not self._has_overflowed and self.qsize() >= QUEUED_MESSAGES:
            self._has_overflowed = True
            self.queue.clear()
        if not self._has_overflowed:
            super().put(item)
        elif self.empty():
            super().put(_CLOSE)

    def get(self, block: bool = True, timeout: float | None = None) -> Any:
        """A WebSocket's queue is usually empty. Engine.IO's timeout would close it for that."""
        return super().get(block, None if self.websocket_in_use() else timeout)

    def join(self, timeout: float | None = None) -> bool:
        """Closing waits for the last packet to be read, which may be never."""
        return super().join(timeout=1)
