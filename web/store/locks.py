"""Refuses to start beside processes that this one could not keep in step with.

Both locks are held by a connection, so even a killed process lets go of them.
"""

import sqlite3
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, Engine, func, select

from web.config.settings import SetupError
from web.store.database import START_UP_LOCK

if TYPE_CHECKING:
    from web.runtime.bus import Link

_SERVING_LOCK = START_UP_LOCK + 1


def serve_alone(data_dir: Path) -> sqlite3.Connection:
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
    return lock


def serve_together(engine: Engine, link: "Link | None") -> Connection:
    """Processes with Redis share the lock. One without needs it all to itself."""
    lock = engine.connect()
    with lock.begin():
        lock.execute(select(func.pg_advisory_xact_lock(START_UP_LOCK)))
        is_first = lock.scalar(select(func.pg_try_advisory_lock(_SERVING_LOCK)))
        can_share = link and lock.scalar(select(func.pg_try_advisory_lock_shared(_SERVING_LOCK)))
        if not (is_first or can_share):
            raise SetupError(
                "Another process serves this database. To share it, give all the same --redis."
            )
        if link and is_first:
            lock.execute(select(func.pg_advisory_unlock(_SERVING_LOCK)))
        if link:
            link.join(has_company=not is_first)
    return lock
