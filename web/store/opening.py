"""Opens a database, and brings its schema up to date."""

import secrets
import sqlite3
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, create_engine, event, insert, make_url, select

from web.config.settings import SetupError
from web.store.database import LOCK_PATIENCE_SECONDS, Database
from web.store.locks import is_postgresql_served, is_sqlite_served, wait_for_turn_to_start
from web.store.schema import keys

FILE_NAME = "blackjack.sqlite3"
_START_UP_PATIENCE_MS = 5_000


def open_sqlite(data_dir: Path, chosen_key: str | None = None) -> Database:
    path = data_dir / FILE_NAME
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    _make_private(path)
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        # Parameters hold table codes, which must not reach the log inside an error.
        hide_parameters=True,
        # SQLite's own wait for a lock would stop every table. `Database` waits in its place.
        connect_args={"timeout": 0},
    )
    event.listen(engine, "connect", _set_pragmas)
    with engine.connect() as connection:
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {_START_UP_PATIENCE_MS}")
        # A database that is up to date is only read, so it opens under another program's lock.
        if _revision(connection) != _scripts().get_current_head():
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        _upgrade(connection, is_served=lambda: is_sqlite_served(data_dir))
        _check_key(connection, chosen_key)
        connection.commit()
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        connection.exec_driver_sql("PRAGMA busy_timeout = 0")
    return Database(engine)


def open_postgresql(url: str, chosen_key: str | None = None) -> Database:
    engine = create_engine(
        make_url(url).set(drivername="postgresql+psycopg"),
        hide_parameters=True,
        pool_size=10,
        pool_timeout=3,
        connect_args={"connect_timeout": 3},
    )
    event.listen(engine, "connect", _limit_waits)
    with engine.begin() as connection:
        wait_for_turn_to_start(connection)
        _upgrade(connection, is_served=lambda: is_postgresql_served(connection))
        _check_key(connection, chosen_key)
    return Database(engine)


def _make_private(path: Path) -> None:
    """Before SQLite opens the file, because it gives new journal files the same permissions."""
    if not path.exists():
        path.touch(mode=0o600)
    if sys.platform == "win32":  # A file there is as private as its folder, whatever its mode.
        return
    real = path.resolve()
    for suffix in ("", "-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            real.with_name(real.name + suffix).chmod(0o600)


def _limit_waits(connection: Any, _record: object) -> None:
    connection.execute(f"SET lock_timeout = {round(LOCK_PATIENCE_SECONDS * 1000)}")
    connection.commit()


def _set_pragmas(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS, a plain flush stops at the drive's own cache.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA foreign_keys = ON")
    # In KB. Each write empties the readers' caches, and refilling large ones fragments the heap.
    connection.execute("PRAGMA cache_size = -256")


def _check_key(connection: Connection, chosen_key: str | None) -> None:
    key = connection.scalar(select(keys.c.secret))
    if key is None:
        connection.execute(
            insert(keys), {"purpose": "signing", "secret": chosen_key or secrets.token_hex(32)}
        )
    elif chosen_key not in (None, key):
        raise SetupError(
            "BLACKJACK_SECRET_KEY is not the key that this database's seats are signed with. "
            "Set the same key as before, or unset it to use the database's own."
        )


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "web.store:migrations")
    return config


@cache
def _scripts() -> ScriptDirectory:
    return ScriptDirectory.from_config(_config())


def _revision(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def _upgrade(connection: Connection, is_served: Callable[[], bool]) -> None:
    scripts, revision = _scripts(), _revision(connection)
    if revision == scripts.get_current_head():
        return
    if revision and revision not in {script.revision for script in scripts.walk_revisions()}:
        raise SetupError(
            "This database was written by a newer release and has been left as it is. "
            "Upgrade blackjack to use it."
        )
    if revision and is_served():
        raise SetupError(
            "An older release is serving this database. Stop it first, so that the database "
            "can be upgraded."
        )
    command.upgrade(_config(connection), "head")
