"""Grading runs in a process of its own, at low priority, so that it never holds up a move."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from web.history.grading import Grade, grade
from web.history.round_file import RoundFile

if TYPE_CHECKING:
    from web.store.history import History

_BATCH = 50


class Grader:
    def __init__(self, history: "History") -> None:
        self._history = history
        self.process: subprocess.Popen[bytes] | None = None

    def catch_up(self) -> None:
        while rounds := self._history.ungraded(_BATCH):
            self._history.save_grades({key: self._ask(record) for key, record in rounds.items()})

    def stop(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()

    def _ask(self, record: str) -> dict[str, Grade]:
        if self.process is None or self.process.poll() is not None:
            command, home = [sys.executable, "-m", __name__], Path(__file__).parents[2]
            self.process = subprocess.Popen(
                command, cwd=home, stdin=subprocess.PIPE, stdout=subprocess.PIPE
            )
        assert self.process.stdin
        assert self.process.stdout
        self.process.stdin.write(record.encode() + b"\n")
        self.process.stdin.flush()
        return msgspec.json.decode(self.process.stdout.readline(), type=dict[str, Grade])


def _work() -> None:
    """The grading process: a line in, a line out. It ends with its input, as the server does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    for line in sys.stdin.buffer:
        grades = {}
        with suppress(Exception):  # A damaged record must not block the rest.
            grades = grade(msgspec.json.decode(line, type=RoundFile))
        os.write(sys.stdout.fileno(), msgspec.json.encode(grades) + b"\n")


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        _work()
