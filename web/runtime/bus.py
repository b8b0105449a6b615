"""What processes tell each other through Redis.

PostgreSQL alone holds the truth, so nothing here may fail a move. While Redis is down, screens
are caught up from the database, limits are counted locally, and nobody is marked away.
"""

import logging
import secrets
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from web.config.settings import SetupError
from web.rooms.room import Room
from web.runtime.limits import Limit
from web.runtime.presence import GRACE_SECONDS, LONGEST_SECONDS, Attendance, Presence

log = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 1
_KEY_SECONDS = LONGEST_SECONDS


class RedisBus(Presence):
    def __init__(self, url: str, namespace: str) -> None:
        self._prefix = f"blackjack:{namespace}"
        self._me = secrets.token_hex(4)
        self._is_down = False
        try:
            self._redis = redis.Redis.from_url(
                url,
                decode_responses=True,
                socket_timeout=_TIMEOUT_SECONDS,
                socket_connect_timeout=_TIMEOUT_SECONDS,
                retry=Retry(NoBackoff(), 1),
            )
            self._redis.getex(f"{self._prefix}:probe")  # The newest command that is used here.
        except (redis.RedisError, ValueError) as error:
            if "unknown command" in str(error):
                raise SetupError("This Redis is too old. Several processes need 6.2.") from None
            raise SetupError(f"Cannot use Redis: {error}") from None

    def join(self, is_first: bool) -> None:
        if not is_first and not self._redis.exists(f"{self._prefix}:in-use"):
            raise SetupError("Other processes serve this database through a different Redis.")
        self._redis.set(f"{self._prefix}:in-use", 1, ex=GRACE_SECONDS * 2)

    def publish(self, code: str, _room: Room | None) -> None:
        """Only the code: each process reads the room itself, so order does not matter."""
        with self._unless_down():
            self._redis.publish(self._prefix, f"{self._me} {code}")

    def listen(self, on_change: Callable[[str], None]) -> None:
        """Returns when the connection is lost."""
        channel = self._redis.pubsub(ignore_subscribe_messages=True)
        with self._unless_down(), channel:
            channel.subscribe(self._prefix)
            while True:
                message = channel.get_message(timeout=_KEY_SECONDS)
                sender, _, code = (message["data"] if message else self._me).partition(" ")
                if sender != self._me:
                    on_change(code)

    def mark_seen(self, attendance: Attendance, until: float) -> None:
        with self._unless_down(), self._redis.pipeline(transaction=False) as batch:
            batch.set(f"{self._prefix}:in-use", 1, ex=GRACE_SECONDS * 2)
            for code, browsers in attendance.items():
                if browsers:
                    batch.zadd(f"{self._prefix}:here:{code}", dict.fromkeys(browsers, until))
                    batch.expire(f"{self._prefix}:here:{code}", _KEY_SECONDS)
            batch.execute()

    def here(self, codes: Collection[str], now: float) -> Attendance:
        """Nothing is known until Redis has been up for long enough to hear from every process."""
        with self._unless_down(), self._redis.pipeline(transaction=False) as batch:
            batch.set(f"{self._prefix}:up-since", now, nx=True)
            batch.getex(f"{self._prefix}:up-since", ex=GRACE_SECONDS * 2)
            for code in codes:
                batch.zrangebyscore(f"{self._prefix}:here:{code}", now, now + LONGEST_SECONDS)
            _was_new, up_since, *here = batch.execute()
            # An `up_since` that is far ahead was written before the clock was set back.
            if abs(now - float(up_since)) >= GRACE_SECONDS:
                return dict(zip(codes, here, strict=True))
        return {}

    def count(self, limit: Limit, who: str, more: int) -> int | None:
        key = f"{self._prefix}:{limit.name}:{who}"
        with self._unless_down(), self._redis.pipeline() as batch:
            batch.set(key, 0, ex=limit.seconds, nx=True)
            batch.incrby(key, more)
            batch.ttl(key)
            _was_new, count, seconds_left = batch.execute()
            if seconds_left > limit.seconds:  # Redis's clock has been set back.
                self._redis.expire(key, limit.seconds)
            return int(count)
        return None

    @contextmanager
    def _unless_down(self) -> Iterator[None]:
        try:
            yield
        except redis.RedisError as error:
            if not self._is_down:
                log.warning("redis: %s", error)
            self._is_down = True
        else:
            if self._is_down:
                log.info("redis: back")
            self._is_down = False
