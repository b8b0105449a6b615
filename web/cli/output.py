"""The server's output, written by a thread of its own so that no table ever waits for it.

A write blocks while text is selected in Windows' console, after Ctrl-S, or on a full pipe.
"""

import io
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO

from gevent.monkey import get_original

MOST_WAITING = 1_000
_LONGEST_WRITE = 16 * 1024
# How long a server that is stopping waits for its last words to be taken.
_FAREWELL_SECONDS = 1


@contextmanager
def never_blocking() -> Iterator[None]:
    """For all that is written to `sys.stdout` and `sys.stderr`, by us or by a library."""
    writer = _Writer()
    with redirect_stdout(writer.stand_in(sys.stdout)), redirect_stderr(writer.stand_in(sys.stderr)):
        try:
            yield
        finally:
            writer.wait(_FAREWELL_SECONDS)


class _Writer:
    def __init__(self) -> None:
        # gevent's own thread and queue would be a greenlet, which a blocked write would not free.
        self._queue = get_original("queue", "SimpleQueue")()
        self._accepted = self._written = self._dropped = 0
        get_original("_thread", "start_new_thread")(self._write_all, ())

    def stand_in(self, stream: TextIO | None) -> TextIO | None:
        if stream is None:  # The server was started with this stream closed.
            return None
        stream.flush()
        # Below the stream's buffer, whose lock a blocked write would hold against Python's exit.
        raw = getattr(stream.buffer, "raw", stream.buffer)
        return io.TextIOWrapper(_Queued(self, raw), "utf-8", "replace", line_buffering=True)

    def put(self, raw: Any, data: bytes) -> None:
        if self._accepted - self._written >= MOST_WAITING:
            self._dropped += 1
            return
        if self._dropped:
            data = b"(%d lines were dropped while the output was blocked.)\n" % self._dropped + data
        self._accepted, self._dropped = self._accepted + 1, 0
        self._queue.put((raw, data[:_LONGEST_WRITE]))

    def wait(self, seconds: float) -> None:
        give_up_at = time.monotonic() + seconds
        while self._written < self._accepted and time.monotonic() < give_up_at:
            time.sleep(0.005)

    def _write_all(self) -> None:
        while True:
            raw, data = self._queue.get()
            with suppress(OSError, ValueError):  # The terminal may have been closed.
                while data:
                    data = data[raw.write(data) or len(data) :]
            self._written += 1


class _Queued(io.BytesIO):
    def __init__(self, writer: _Writer, raw: Any) -> None:
        self._writer = writer
        self._raw = raw

    def isatty(self) -> bool:
        return bool(self._raw.isatty())

    def write(self, data: Any) -> int:
        self._writer.put(self._raw, bytes(data))
        return len(data)
