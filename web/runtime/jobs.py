"""Work that the server repeats."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

import gevent

from blackjack_core import Refusal

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1.0


@dataclass(frozen=True)
class Job:
    work: Callable[[], None]
    pause_seconds: float

    def repeat(self) -> None:
        while True:
            try:
                self.work()
            except Refusal:  # The store has logged why.
                gevent.sleep(_RETRY_SECONDS)
            except Exception:
                log.exception("a background job failed")
                gevent.sleep(_RETRY_SECONDS)
            gevent.sleep(self.pause_seconds)
