"""Each browser's attempts at the daily ten, and what it keeps of them: its streak and its best."""

from dataclasses import asdict, dataclass
from datetime import date, timedelta
from math import inf
from typing import Any

import msgspec
from sqlalchemy import (
    ColumnElement,
    Connection,
    RowMapping,
    Table,
    delete,
    exists,
    func,
    insert,
    or_,
    select,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite

from blackjack_core import Move
from blackjack_core.daily import Attempt, day_at, streak
from web.store.database import Database
from web.store.schema import daily_attempts as attempts
from web.store.schema import daily_records as records

ATTEMPTS_KEPT = timedelta(days=14)
# As long as the cookie of a browser that never comes back.
RECORDS_KEPT = timedelta(days=400)


@dataclass(frozen=True)
class Record:
    """It is apart from the attempts, so that deleting those changes no streak and no best."""

    last_day: date = date.min
    # How many days in a row were finished, up to `last_day`.
    run: int = 0
    best: int = 0

    def streak_on(self, today: date) -> int:
        return streak(self._days(), today)

    def with_finished(self, day: date, score: int) -> "Record":
        last_day = max(day, self.last_day)
        return Record(last_day, streak({day, *self._days()}, last_day), max(score, self.best))

    def joined_to(self, other: "Record") -> "Record":
        last_day = max(self.last_day, other.last_day)
        run = streak(self._days() | other._days(), last_day)
        return Record(last_day, run, max(self.best, other.best))

    def _days(self) -> set[date]:
        return {self.last_day - timedelta(days=back) for back in range(self.run)}


class DailyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def attempts_of(self, browser: str, since: date, most: int | None = None) -> list[Attempt]:
        """The latest first."""
        query = select(attempts.c.day, attempts.c.moves).order_by(attempts.c.day.desc())
        mine = query.where(attempts.c.browser == browser, attempts.c.day >= since).limit(most)
        return [Attempt(day, decode_moves(moves)) for day, moves in self._database.rows(mine)]

    def record_of(self, browser: str) -> Record:
        with self._database.reading() as connection:
            return _record_of(connection, browser)

    def save(
        self, browser: str, before: Attempt, after: Attempt, score: int | None, now: float
    ) -> bool:
        """False, with nothing changed, if another tap or process has moved on from `before`.

        Only a finished attempt has a score.
        """
        row: dict[str, object] = {"moves": encode_moves(after), "score": score, "changed_at": now}
        with self._database.writing() as connection:
            if before == Attempt(before.day):
                return _begin(connection, browser, after.day, row)
            unchanged = update(attempts).where(
                attempts.c.browser == browser,
                attempts.c.day == before.day,
                attempts.c.moves == encode_moves(before),
            )
            if not connection.execute(unchanged.values(row)).rowcount:
                return False
            if score is not None:
                _finish(connection, browser, after.day, score)
            return True

    def count_idle(self, since: float) -> int:
        query = select(func.count()).where(attempts.c.changed_at <= since)
        return int(self._database.rows(query)[0][0])

    def delete_idle(self, since: float) -> int:
        idle = delete(attempts).where(attempts.c.changed_at <= since)
        with self._database.writing() as connection:
            return connection.execute(idle).rowcount


def encode_moves(attempt: Attempt) -> str:
    return msgspec.json.encode(attempt.moves).decode()


def decode_moves(stored: str) -> tuple[tuple[Move, ...], ...]:
    return msgspec.json.decode(stored, type=tuple[tuple[Move, ...], ...])


def hand_on(connection: Connection, old_browser: str, new_browser: str) -> None:
    """Copies a person's attempts, streak and best. Of two attempts at a day, the further stays."""
    theirs, own = (_rows_by_day(connection, each) for each in (old_browser, new_browser))
    behind = [day for day in own if day in theirs and _progress(own[day]) < _progress(theirs[day])]
    connection.execute(
        delete(attempts).where(attempts.c.browser == new_browser, attempts.c.day.in_(behind))
    )
    add_missing(connection, attempts, [{**row, "browser": new_browser} for row in theirs.values()])
    if (record := _record_of(connection, old_browser)).run:
        _save_record(connection, new_browser, record.joined_to(_record_of(connection, new_browser)))


def add_missing(connection: Connection, table: Table, rows: list[dict[str, Any]]) -> int:
    """How many of these rows had a key that was not there yet."""
    if not rows:
        return 0
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    new = dialect.insert(table).values(rows).on_conflict_do_nothing()
    return connection.execute(new.execution_options(preserve_rowcount=True)).rowcount


def plays_since(browser: ColumnElement[str], since: float) -> ColumnElement[bool]:
    """Whether a browser has played since then. Once its attempts are gone, its record tells."""
    day = day_at(max(since, 0))  # Windows has no dates before 1970.
    return or_(
        exists().where(attempts.c.browser == browser, attempts.c.changed_at >= since),
        exists().where(records.c.browser == browser, records.c.last_day > day),
    )


def _rows_by_day(connection: Connection, browser: str) -> dict[date, RowMapping]:
    rows = connection.execute(select(attempts).where(attempts.c.browser == browser))
    return {row["day"]: row for row in rows.mappings()}


def _progress(row: RowMapping) -> tuple[float, int]:
    """All finished attempts are equally far, so that none replaces another."""
    moves = decode_moves(row["moves"])
    return (len(moves), len(moves[-1])) if row["score"] is None else (inf, 0)


def _begin(connection: Connection, browser: str, day: date, row: dict[str, object]) -> bool:
    """Whatever adds a row also clears out the old ones, so nothing grows unattended."""
    connection.execute(delete(attempts).where(attempts.c.day <= day - ATTEMPTS_KEPT))
    connection.execute(delete(records).where(records.c.last_day < day - RECORDS_KEPT))
    return bool(add_missing(connection, attempts, [{"browser": browser, "day": day, **row}]))


def _finish(connection: Connection, browser: str, day: date, score: int) -> None:
    _save_record(connection, browser, _record_of(connection, browser).with_finished(day, score))


def _save_record(connection: Connection, browser: str, record: Record) -> None:
    connection.execute(delete(records).where(records.c.browser == browser))
    connection.execute(insert(records).values(browser=browser, **asdict(record)))


def _record_of(connection: Connection, browser: str) -> Record:
    query = select(records.c.last_day, records.c.run, records.c.best)
    return Record(*connection.execute(query.where(records.c.browser == browser)).first() or ())
