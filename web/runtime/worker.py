"""A second process, at low priority, for sums that would hold up tables. It starts when asked."""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from gevent.lock import BoundedSemaphore

Answer = TypeVar("Answer")


class Worker:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._turn = BoundedSemaphore()

    def run(self, function: Callable[..., Answer], *arguments: Any) -> Answer:
        """One call at a time. Only the greenlet that asks waits for it."""
        with self._turn:
            try:
                return self._ask(pickle.dumps((function, arguments)))  # type: ignore[no-any-return]
            except BaseException:
                self.stop()  # An answer left unread would go to the next to ask.
                raise

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    def _ask(self, question: bytes) -> Any:
        if self._process is None or self._process.poll() is not None:
            command, home = [sys.executable, "-m", __name__], Path(__file__).parents[2]
            self._process = subprocess.Popen(
                command, cwd=home, stdin=subprocess.PIPE, stdout=subprocess.PIPE
            )
        assert self._process.stdin
        assert self._process.stdout
        self._process.stdin.write(question)
        self._process.stdin.flush()
        return pickle.load(self._process.stdout)


def _work() -> None:
    """It ends with its input, and so with the server."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    with suppress(EOFError, BrokenPipeError):
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            with open(sys.stdout.fileno(), "wb", closefd=False) as answers:
                pickle.dump(function(*arguments), answers)


if __name__ == "__main__":
    _work()
