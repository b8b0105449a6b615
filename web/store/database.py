"""Opens the database, and brings its schema up to date."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, select

from web.store.schema import keys

FILE_NAME = "blackjack.sqlite3"


class NewerDatabaseError(Exception):
    def __init__(self) -> None:
        super().__init__(
            "This database was written by a newer release and has been left as it is. "
            "Upgrade blackjack, or choose another --data-dir."
        )


def open_database(data_dir: Path) -> Engine:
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
        _upgrade(connection)
        connection.commit()
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    path.chmod(0o600)
    return engine


def signing_key(engine: Engine) -> str:
    """Kept with the tables, so that a backup restores everyone's seat too."""
    with engine.connect() as connection:
        query = select(keys.c.secret).where(keys.c.purpose == "signing")
        return str(connection.execute(query).scalar_one())


def back_up(engine: Engine, path: Path) -> None:
    """A consistent copy, even while a server is writing. It never replaces a file."""
    path.touch(mode=0o600, exist_ok=False)
    try:
        with engine.connect() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(path),))
    except BaseException:
        path.unlink()
        raise


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "web.store:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
        raise NewerDatabaseError
    command.upgrade(config, "head")
