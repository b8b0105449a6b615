"""Grades rounds when someone wants their grades. Grading sooner would add to every move's cost."""

import logging
from contextlib import suppress

import gevent

from blackjack_core import Refusal, Rules
from blackjack_core.odds.game import bearing_on_odds
from web.history.grading import grade_files, prepare
from web.rooms.room import Room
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
        self._prepared_for: set[Rules] = set()

    def follow(self, _code: str, room: Room | None) -> None:
        """During a match's last round, starts the worker on the sums that its recap will need."""
        if room and room.table.is_last_round:
            rules = bearing_on_odds(room.table.rules)
            if rules not in self._prepared_for:
                self._prepared_for.add(rules)
                gevent.spawn(self._prepare, rules)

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

    def _prepare(self, rules: Rules) -> None:
        with suppress(WorkerError):  # Grading does the same sums, and logs a failure.
            self._worker.run(prepare, rules)

    def _grade(self, code: str, numbers: range) -> bool:
        try:
            while files := self.store.ungraded(code, numbers, _BATCH):
                self.store.save(code, self._worker.run(grade_files, files))
        except (Refusal, WorkerError) as error:
            log.warning("grading has stopped (%r)", error)
            return False
        finally:
            del self._running[code, numbers.start]
        return True
