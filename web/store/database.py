"""Opens a database, and brings its schema up to date."""

import secrets
import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, insert, make_url, select

from web.config.settings import SetupError
from web.store.schema import keys

FILE_NAME = "blackjack.sqlite3"
# Any number of our own will do for a PostgreSQL advisory lock.
START_UP_LOCK = 2_121_212_100


def open_sqlite(data_dir: Path, chosen_key: str | None = None) -> Engine:
    path = data_dir / FILE_NAME
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    # SQLite gives its journal files the same permissions.
    if not path.exists():
        path.touch(mode=0o600)
    # Parameters hold table codes, which must not reach the log inside an error.
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
    event.listen(engine, "connect", _make_durable)
    with engine.connect() as connection:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        _prepare(connection, chosen_key)
        connection.commit()
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    path.chmod(0o600)
    return engine


def open_postgresql(url: str, chosen_key: str | None = None) -> Engine:
    engine = create_engine(
        make_url(url).set(drivername="postgresql+psycopg"),
        hide_parameters=True,
        pool_size=10,
        pool_timeout=3,
        connect_args={"connect_timeout": 3},
    )
    with engine.begin() as connection:
        # Processes that start together take turns, so that only the first migrates.
        connection.execute(select(func.pg_advisory_xact_lock(START_UP_LOCK)))
        _prepare(connection, chosen_key)
    return engine


def signing_key(engine: Engine) -> str:
    """Kept with the tables, so that all processes agree and a backup restores every seat."""
    with engine.connect() as connection:
        return str(connection.execute(select(keys.c.secret)).scalar_one())


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _prepare(connection: Connection, chosen_key: str | None) -> None:
    _upgrade(connection)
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


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "web.store:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
        raise SetupError(
            "This database was written by a newer release and has been left as it is. "
            "Upgrade blackjack to use it."
        )
    command.upgrade(config, "head")
