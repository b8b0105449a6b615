"""Refuses to serve beside processes that this one could not keep in step with.

Both locks are held by a connection, so even a killed process lets go of them.
"""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection, Engine, func, select

from web.config.settings import SetupError

# PostgreSQL's advisory locks. Any numbers of our own will do.
_START_UP_LOCK = 2_121_212_100
_SERVING_LOCK = _START_UP_LOCK + 1


@dataclass(frozen=True)
class ServingLock:
    connection: sqlite3.Connection | Connection
    # Whether no other process was serving these tables when this one took the lock.
    is_first: bool = True

    def close(self) -> None:
        self.connection.close()


def lock_sqlite(data_dir: Path) -> ServingLock:
    """SQLite's own file lock is the one kind that works on every system."""
    path = data_dir / "serving.lock"
    path.touch(mode=0o600)
    lock = sqlite3.connect(path, timeout=0)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        raise SetupError(
            f"Another blackjack server is using {data_dir}. Stop it, or choose another --data-dir."
        ) from None
    return ServingLock(lock)


def lock_postgresql(engine: Engine, join_bus: Callable[[bool], None] | None) -> ServingLock:
    """Processes with a bus share the lock. One without needs it all to itself."""
    lock = engine.connect()
    with lock.begin():
        wait_for_turn_to_start(lock)
        is_first = bool(lock.scalar(select(func.pg_try_advisory_lock(_SERVING_LOCK))))
        share = select(func.pg_try_advisory_lock_shared(_SERVING_LOCK))
        can_share = join_bus and lock.scalar(share)
        if not (is_first or can_share):
            raise SetupError(
                "Another process serves this database. To share it, give all the same --redis."
            )
        if join_bus and is_first:
            lock.execute(select(func.pg_advisory_unlock(_SERVING_LOCK)))
        if join_bus:
            join_bus(is_first)
    return ServingLock(lock, is_first)


def wait_for_turn_to_start(connection: Connection) -> None:
    """Processes that start together take turns, until the end of this transaction."""
    connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
    connection.execute(select(func.pg_advisory_xact_lock(_START_UP_LOCK)))


def is_postgresql_served(connection: Connection) -> bool:
    return not connection.scalar(select(func.pg_try_advisory_xact_lock(_SERVING_LOCK)))


def is_sqlite_served(data_dir: Path) -> bool:
    try:
        lock_sqlite(data_dir).close()
    except SetupError:
        return True
    return False
