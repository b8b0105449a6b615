"""A second process, at low priority, for sums that would hold up tables. It starts when asked."""

import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import gevent
from gevent.event import AsyncResult
from gevent.queue import Queue

Answer = TypeVar("Answer")
# Not `-m`, under which a `WorkerError` would be pickled as one of `__main__`.
_START = f"from {__name__} import work; work()"


class WorkerError(Exception):
    """A job raised an exception, or the process ended while doing it."""


class Worker:
    """Jobs are done in the order asked, so one that comes in many parts lets others in between."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._jobs: Queue[tuple[bytes, AsyncResult[Any]]] = Queue()
        self._clerk: gevent.Greenlet[..., None] | None = None

    def run(self, function: Callable[..., Answer], *arguments: Any) -> Answer:
        """Only the greenlet that asks waits for the answer."""
        outcome: AsyncResult[Any] = AsyncResult()
        self._jobs.put((pickle.dumps((function, arguments)), outcome))
        self._clerk = self._clerk or gevent.spawn(self._hand_over_jobs)
        answer = outcome.get()
        if isinstance(answer, WorkerError):
            raise answer
        return cast(Answer, answer)

    def stop(self) -> None:
        if self._clerk:
            self._clerk.kill()
        self._end_process()

    def _hand_over_jobs(self) -> None:
        while True:
            question, outcome = self._jobs.get()
            try:
                outcome.set(self._ask(question))
            except Exception as error:
                self._end_process()  # What is left of its answer would go to the next job.
                outcome.set(WorkerError(f"the worker has ended ({error!r})"))

    def _ask(self, question: bytes) -> Any:
        if self._process is None or self._process.poll() is not None:
            command, home = [sys.executable, "-c", _START], Path(__file__).parents[2]
            self._process = subprocess.Popen(
                command, cwd=home, stdin=subprocess.PIPE, stdout=subprocess.PIPE
            )
        assert self._process.stdin
        assert self._process.stdout
        self._process.stdin.write(question)
        self._process.stdin.flush()
        return pickle.load(self._process.stdout)

    def _end_process(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()


def _outcome(function: Callable[..., object], arguments: tuple[object, ...]) -> bytes:
    try:
        return pickle.dumps(function(*arguments))
    except Exception:
        return pickle.dumps(WorkerError(traceback.format_exc()))


def work() -> None:
    """It ends with its input, and so with the server."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    with suppress(EOFError, BrokenPipeError):
        while True:
            outcome = _outcome(*pickle.load(sys.stdin.buffer))
            with open(sys.stdout.fileno(), "wb", closefd=False) as answers:
                answers.write(outcome)
