"""Grades rounds when someone wants their grades, and not before."""

import logging

import gevent
import msgspec

from blackjack_core import Refusal
from web.history.games import Grade
from web.history.grading import grade
from web.history.round_file import RoundFile
from web.runtime.worker import Worker, WorkerError
from web.store.grades import GradeStore

log = logging.getLogger(__name__)

# Every table waits while a batch is saved.
_BATCH = 4


class Grader:
    def __init__(self, store: GradeStore, worker: Worker) -> None:
        self.store = store
        self._worker = worker
        # By table and first round, so that a short game does not wait for a long one to end.
        self._running: dict[tuple[str, int], gevent.Greenlet[..., bool]] = {}

    def catch_up(self, code: str, numbers: range, patience: float = 0) -> bool:
        """Whether these rounds are graded within so many seconds. If not, the work goes on."""
        job = code, numbers.start
        with gevent.Timeout(patience or None, False):
            while self.store.ungraded(code, numbers, limit=1):
                if job not in self._running:
                    self._running[job] = gevent.spawn(self._grade, code, numbers)
                if not (patience and self._running[job].get()):
                    return False
            return True
        return False

    def stop(self) -> None:
        gevent.killall(list(self._running.values()))

    def _grade(self, code: str, numbers: range) -> bool:
        try:
            while files := self.store.ungraded(code, numbers, _BATCH):
                self.store.save(code, self._worker.run(_grade_files, files))
        except (Refusal, WorkerError) as error:
            log.warning("grading has stopped (%r)", error)
            return False
        finally:
            del self._running[code, numbers.start]
        return True


def _grade_files(files: dict[int, str]) -> dict[int, dict[str, Grade]]:
    graded: dict[int, dict[str, Grade]] = {number: {} for number in files}
    for number, text in files.items():
        try:
            graded[number] = grade(msgspec.json.decode(text, type=RoundFile))
        except Exception as error:  # A damaged record must not block the rest.
            log.error("a round %s cannot be graded (%r)", number, error)
    return graded
