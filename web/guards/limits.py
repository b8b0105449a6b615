"""Limits, each far above what twenty friends behind one address do."""

from dataclasses import dataclass

from limits import RateLimitItem, parse
from limits.storage import Storage
from limits.strategies import FixedWindowRateLimiter

from blackjack_core import require
from web.rooms.reasons import RoomReason

MESSAGE_BYTES = 16 * 1024
QUEUED_MESSAGES = 256
SCREENS_PER_TABLE = 100
SCREENS_PER_PLAYER = 20


@dataclass(frozen=True)
class Limit:
    name: str
    rate: RateLimitItem
    reason: RoomReason


COMMANDS = Limit("commands", parse("200 per 10 seconds"), RoomReason.TOO_FAST)
CONNECTIONS = Limit("connections", parse("1200 per minute"), RoomReason.TOO_FAST)
NEW_TABLES = Limit("tables", parse("200 per hour"), RoomReason.TOO_MANY_TABLES)
WRONG_CODES = Limit("codes", parse("200 per 10 minutes"), RoomReason.TOO_MANY_WRONG_CODES)


class Limits:
    def __init__(self, storage: Storage) -> None:
        self._limiter = FixedWindowRateLimiter(storage)

    def spend(self, limit: Limit, who: str) -> None:
        require(self._limiter.hit(limit.rate, limit.name, who), limit.reason)

    def check(self, limit: Limit, who: str) -> None:
        require(self._limiter.test(limit.rate, limit.name, who), limit.reason)
