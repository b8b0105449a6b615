"""An open database: its transactions, what can go wrong with it, and its orderly end."""

import logging
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from typing import Any

from sqlalchemy import ClauseElement, Connection, Engine, Executable, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import SQLAlchemyError

from blackjack_core import Refusal, require
from web.store.schema import facts, keys, rooms
from web.text.reasons import WebReason

log = logging.getLogger(__name__)

# How long a write waits for another program's lock before it is refused.
LOCK_PATIENCE_SECONDS = 0.6
_RETRY_SECONDS = 0.03
# A trial write after the disk was full: more than any move writes.
_TRIAL_BYTES = 64 * 1024

# By how SQLite's error name, or PostgreSQL's SQLSTATE, begins.
_REASONS = {
    WebReason.STORE_LOCKED: ("SQLITE_BUSY", "SQLITE_LOCKED", "55P03"),
    WebReason.STORE_FULL: (
        *("SQLITE_FULL", "SQLITE_READONLY", "53100"),
        *("SQLITE_IOERR_WRITE", "SQLITE_IOERR_FSYNC", "SQLITE_IOERR_SHMSIZE"),
    ),
    WebReason.STORE_DAMAGED: ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002"),
}
_FAULTS = (SQLAlchemyError, sqlite3.Error)


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._is_sqlite = engine.dialect.name == "sqlite"
        # A SQLite connection kept for writing. Taking one from the pool costs as much as a write.
        self._spare: list[Connection] = []
        # Whether SQLite's log may hold what its main file lacks, and whether it is still growing.
        self._is_log_ahead = self._is_sqlite
        self._is_busy = False
        self._was_full = False
        self._is_damaged = False
        self._has_damage_failed_a_write = False

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except _FAULTS as error:
            raise self._refusal_for(error, is_write=False) from error

    def rows(self, query: Executable) -> list[Any]:
        with self.reading() as connection:
            return list(connection.execute(query))

    def writing(self) -> AbstractContextManager[Connection]:
        """A write that is bound to fail is refused before its caller does any work.

        Otherwise a move could be tried for free, and timed, for as long as the fault lasts.
        """
        require(not self._has_damage_failed_a_write, WebReason.STORE_DAMAGED)
        if self._was_full:
            self._try_a_write(_TRIAL_BYTES)
        return self._transaction()

    def run(self, connection: Connection, statement: ClauseElement, values: dict[str, Any]) -> Any:
        """`execute` within `writing`, for what every move runs. SQLite is given it directly."""
        if not self._is_sqlite:
            return connection.execute(statement, values)  # type: ignore[call-overload]
        return _driver(connection).execute(_as_sqlite(statement, tuple(values)), values)

    def check_health(self) -> None:
        """Raises the refusal that a move would meet now. Damage counts until a restart."""
        require(not self._is_damaged, WebReason.STORE_DAMAGED)
        was_busy = self._is_busy
        with self.writing() as connection:
            connection.execute(select(rooms.c.version).limit(1).with_for_update(skip_locked=True))
            _put(connection, "trial", secrets.token_hex(8))
        self._is_busy = was_busy  # Frequent checks must not put off `settle_if_quiet` for ever.

    def signing_key(self) -> str:
        """It is kept with the tables, so that all processes agree and a backup restores seats."""
        with self.reading() as connection:
            return str(connection.execute(select(keys.c.secret)).scalar_one())

    def address(self) -> str | None:
        """Where the server that last started on this database said that it can be reached."""
        with self.reading() as connection:
            address = connection.scalar(select(facts.c.value).where(facts.c.name == "address"))
        return str(address) if address else None

    def set_address(self, url: str) -> None:
        with self.writing() as connection:
            _put(connection, "address", url)

    def settle_if_quiet(self) -> None:
        """Makes the main file whole by itself, if nothing has been written since the last call.

        A host who copies only that file then has every table, however the server ended.
        """
        if self._is_log_ahead and not (self._is_busy or self._was_full or self._is_damaged):
            self._is_log_ahead = not self._empty_the_log()
        self._is_busy = False

    def close(self) -> bool:
        """Moves SQLite's log into its main file. False if some of it had to stay in the log."""
        try:
            return not self._is_sqlite or self._empty_the_log()
        except Refusal:
            return False
        finally:
            while self._spare:
                self._spare.pop().close()
            self.engine.dispose()

    def _empty_the_log(self) -> bool:
        with self.reading() as connection:
            checkpoint = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
            _is_busy, pages, pages_moved = checkpoint.one()
        return bool(0 <= pages == pages_moved)

    def _try_a_write(self, size: int) -> None:
        with self._transaction() as connection:
            _put(connection, "trial", secrets.token_hex(size // 2))
        self._was_full = False

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        try:
            if self._is_sqlite:
                yield from self._sqlite_transaction()
            else:
                with self.engine.begin() as connection:
                    yield connection
        except _FAULTS as error:
            raise self._refusal_for(error, is_write=True) from error
        self._is_log_ahead, self._is_busy = self._is_sqlite, True

    def _sqlite_transaction(self) -> Iterator[Connection]:
        connection = self._locked_connection()
        try:
            yield connection
            _in_charge(connection).commit()
        except Refusal:
            _in_charge(connection).rollback()
            raise
        except BaseException:
            connection.close()
            raise
        finally:
            self._give_back(connection)

    def _locked_connection(self) -> Connection:
        """With SQLite's write lock. Sleeping, unlike SQLite's own wait, lets other work go on."""
        give_up_at = time.monotonic() + LOCK_PATIENCE_SECONDS
        while True:
            connection = self._spare.pop() if self._spare else self.engine.connect()
            try:
                _driver(connection).execute("BEGIN IMMEDIATE")
                return connection
            except sqlite3.Error as error:
                self._give_back(connection)
                if reason_for(error) is not WebReason.STORE_LOCKED or time.monotonic() > give_up_at:
                    raise
            time.sleep(_RETRY_SECONDS)

    def _give_back(self, connection: Connection) -> None:
        if self._spare or connection.closed:
            connection.close()
        else:
            self._spare.append(connection)

    def _refusal_for(self, error: Exception, is_write: bool) -> Refusal:
        """Notes a fault that will last, and logs any."""
        reason = reason_for(error)
        if reason is WebReason.STORE_FULL:
            self._was_full = True
        if reason is WebReason.STORE_DAMAGED:
            self._is_damaged = True
            self._has_damage_failed_a_write = self._has_damage_failed_a_write or is_write
        log.error("database: %s", str(error).splitlines()[0])
        return Refusal(reason)


def _in_charge(connection: Connection) -> Any:
    """Whose transaction it is. SQLAlchemy knows of it only if it has run a statement in it."""
    return connection if connection.in_transaction() else _driver(connection)


def _driver(connection: Connection) -> Any:
    return connection.connection.driver_connection


@cache
def _as_sqlite(statement: ClauseElement, columns: tuple[str, ...]) -> str:
    return str(
        statement.compile(dialect=sqlite.dialect(paramstyle="named"), column_keys=[*columns])
    )


def reason_for(error: Exception) -> WebReason:
    cause = getattr(error, "orig", error)
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    known = (reason for reason, codes in _REASONS.items() if code.startswith(codes))
    return next(known, WebReason.STORE_FAILED)


def _put(connection: Connection, name: str, value: str) -> None:
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    new = dialect.insert(facts).values(name=name, value=value)
    connection.execute(new.on_conflict_do_update(index_elements=["name"], set_={"value": value}))
