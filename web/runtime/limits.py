"""Limits, each far above what twenty friends behind one address do."""

import time
from collections import OrderedDict, defaultdict
from dataclasses import dataclass
from typing import Protocol

from blackjack_core import require
from web.text.reasons import WebReason

MESSAGE_BYTES = 16 * 1024
QUEUED_MESSAGES = 256
SCREENS_PER_TABLE = 100
SCREENS_PER_PLAYER = 20


@dataclass(frozen=True)
class Limit:
    """So many, in a window of so many seconds that opens with the first."""

    name: str
    most: int
    seconds: int
    reason: WebReason


COMMANDS = Limit("commands", 200, 10, WebReason.TOO_FAST)
CONNECTIONS = Limit("connections", 1_200, 60, WebReason.TOO_FAST)
NEW_TABLES = Limit("tables", 200, 3_600, WebReason.TOO_MANY_TABLES)
WRONG_CODES = Limit("codes", 200, 600, WebReason.TOO_MANY_WRONG_CODES)
RECORD = Limit("record", 900, 60, WebReason.TOO_FAST)
PRACTICE = Limit("practice", 1_200, 60, WebReason.TOO_FAST)
DAILY = Limit("daily", 2_400, 60, WebReason.TOO_FAST)
NEW_ATTEMPTS = Limit("attempts", 200, 3_600, WebReason.TOO_MANY_ATTEMPTS)
NEW_PAIRINGS = Limit("pairings", 100, 600, WebReason.TOO_MANY_PAIRING_TRIES)
PAIRING_TRIES = Limit("pairing tries", 20, 600, WebReason.TOO_MANY_PAIRING_TRIES)


class SharedCounts(Protocol):
    def count(self, limit: Limit, who: str, more: int) -> int | None:
        """The new count, or None while it cannot be had."""


class Limits:
    """The `limits` package rescans every key after each hit, which a busy server cannot afford."""

    def __init__(self, shared: SharedCounts | None) -> None:
        self._shared = shared
        self._windows: dict[str, OrderedDict[str, tuple[float, int]]] = defaultdict(OrderedDict)

    def spend(self, limit: Limit, who: str) -> None:
        require(self._count(limit, who, 1) <= limit.most, limit.reason)

    def check(self, limit: Limit, who: str) -> None:
        require(self._count(limit, who, 0) < limit.most, limit.reason)

    def _count(self, limit: Limit, who: str, more: int) -> int:
        if self._shared and (count := self._shared.count(limit, who, more)) is not None:
            return count
        windows, now = self._windows[limit.name], time.monotonic()
        while windows and next(iter(windows.values()))[0] <= now:  # The oldest close first.
            windows.popitem(last=False)
        closes, count = windows.get(who, (now + limit.seconds, 0))
        windows[who] = closes, count + more
        return count + more
