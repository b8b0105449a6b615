"""Reads and writes rooms."""

import logging
from collections import OrderedDict
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace
from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    and_,
    bindparam,
    delete,
    insert,
    select,
    update,
)

from blackjack_core import Refusal, require
from web.rooms.codes import log_tag
from web.rooms.people import Role
from web.rooms.room import Room
from web.store import codec
from web.store.boards import follow_browser_changes
from web.store.daily import plays_since
from web.store.database import Database
from web.store.history import add_places, add_round
from web.store.schema import rooms, seats, unseated
from web.store.unseated import Unseated, split
from web.text.reasons import WebReason

log = logging.getLogger(__name__)

_ROOMS_KEPT = 1024

# These statements are built once, because building one costs more than running it.
_SNAPSHOT = select(rooms.c.version, rooms.c.snapshot).where(rooms.c.code == bindparam("room"))
_LOCK = _SNAPSHOT.with_for_update()
# This takes no lock, because after waiting for one PostgreSQL would join an outdated `unseated`.
_LOAD = _SNAPSHOT.add_columns(unseated.c.people).outerjoin(unseated)
_SAVE = update(rooms).where(rooms.c.code == bindparam("room"))
_DUE = select(rooms.c.code, rooms.c.due_at).where(rooms.c.due_at <= bindparam("now"))
_AHEAD = select(rooms.c.code).where(
    rooms.c.due_at > bindparam("now"), rooms.c.changed_at > bindparam("now")
)


class StoredRoom(NamedTuple):
    room: Room
    snapshot: str
    # None if the snapshot holds everyone.
    unseated: Unseated | None = None


class RoomStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Rooms as they were last decoded. The row is always read, so none is ever stale.
        self._decoded: OrderedDict[str, StoredRoom] = OrderedDict()

    def load(self, code: str) -> Room:
        with self._database.reading() as connection:
            row = connection.execute(_LOAD, {"room": code}).first()
        return (self._current(code, row) or self._decode(code, row)).room

    def load_by_watch_key(self, key: str) -> Room:
        # PostgreSQL refuses even to look for some text, such as a NUL.
        require(key.isalnum(), WebReason.NO_SUCH_RECORD)
        codes = self._scalars(select(rooms.c.code).where(rooms.c.watch_key == key))
        require(codes, WebReason.NO_SUCH_RECORD)
        return self.load(codes[0])

    def add(self, room: Room, now: float) -> None:
        columns = _columns(StoredRoom(room, codec.encode(room)), now)
        row = {"code": room.code, "watch_key": room.watch_key, **columns}
        with self._database.writing() as connection:
            connection.execute(insert(rooms), row)
            _index_browsers(connection, room)

    def change(
        self, code: str, decide: Callable[[Room], Room | None], clock: Callable[[], float]
    ) -> tuple[Room, Room | None]:
        """The room before and after. It is locked meanwhile, so `decide` must not pause."""
        with self._database.writing() as connection:
            stored = self._lock(connection, code)
            before = stored.room
            after = decide(before)
            if after is None:
                connection.execute(delete(rooms).where(rooms.c.code == code))
                return before, None
            if after == before:
                return before, before
            after = replace(after, version=before.version + 1)
            seated, others = split(after)
            saved = StoredRoom(after, codec.encode(seated), others)
            self._database.run(connection, _SAVE, _save_beside(connection, stored, saved, clock()))
        return before, self._keep(saved).room

    def due(self, by: float) -> dict[str, float]:
        """Each table's next deadline, if it is no later than this."""
        with self._database.reading() as connection:
            return {row.code: row.due_at for row in connection.execute(_DUE, {"now": by})}

    def timed_in_the_future(self, now: float) -> list[str]:
        """Tables whose timers were set by a clock that was ahead of this one."""
        return self._scalars(_AHEAD, now=now)

    def versions(self, codes: Collection[str]) -> dict[str, int]:
        return self._by_code(select(rooms.c.code, rooms.c.version).where(rooms.c.code.in_(codes)))

    def rooms_of(self, browser: str) -> Iterator[Room]:
        """The tables that a browser sits at, waits at or hosts, the latest first."""
        for room in self.rooms_knowing(browser):
            if room.role_of(browser) is not Role.WATCHER:
                yield room

    def rooms_knowing(self, browser: str) -> Iterator[Room]:
        """Those, and the tables that it has left without being removed."""
        query = select(rooms.c.code).join(seats).where(seats.c.browser == browser)
        for code in self._scalars(query.order_by(rooms.c.changed_at.desc())):
            with suppress(Refusal):  # One unreadable table must not hide the others.
                if (room := self.load(code)).people.belongs(browser):
                    yield room

    def last_played(self) -> dict[str, float | None]:
        """Every table, the latest to change first."""
        query = select(rooms.c.code, rooms.c.played_at).order_by(rooms.c.changed_at.desc())
        return self._by_code(query)

    def idle_since(self, time: float) -> dict[str, float]:
        return self._by_code(select(rooms.c.code, rooms.c.changed_at).where(_is_idle(time)))

    def delete_if_idle(self, code: str, since: float) -> bool:
        still_idle = (rooms.c.code == code, _is_idle(since))
        with self._database.writing() as connection:
            return bool(connection.execute(delete(rooms).where(*still_idle)).rowcount)

    def forget_all_but(self, codes: Collection[str]) -> None:
        """Frees memory. A room that is wanted after all is decoded again."""
        for code in self._decoded.keys() - codes:
            del self._decoded[code]

    def _lock(self, connection: Connection, code: str) -> StoredRoom:
        def row_of(statement: Select[Any]) -> Any:
            return self._database.run(connection, statement, {"room": code}).fetchone()

        return self._current(code, row_of(_LOCK)) or self._decode(code, row_of(_LOAD))

    def _current(self, code: str, row: Any) -> StoredRoom | None:
        """The room as it was last decoded, if its row is still the same."""
        require(row is not None, WebReason.NO_SUCH_TABLE)
        known = self._decoded.get(code)
        return known if known and (known.room.version, known.snapshot) == row[:2] else None

    def _decode(self, code: str, row: Any) -> StoredRoom:
        version, snapshot, others = row
        try:
            room = replace(codec.decode(snapshot, others), version=version)
            return self._keep(StoredRoom(room, snapshot, others and split(room)[1]))
        except (ValueError, LookupError, TypeError, AttributeError, Refusal) as error:
            log.error("table %s: unreadable (%s)", log_tag(code), type(error).__name__)
            raise Refusal(WebReason.UNREADABLE) from error

    def _keep(self, stored: StoredRoom) -> StoredRoom:
        self._decoded[stored.room.code] = stored
        self._decoded.move_to_end(stored.room.code)
        if len(self._decoded) > _ROOMS_KEPT:
            self._decoded.popitem(last=False)
        return stored

    def _scalars(self, query: Select[Any], **values: object) -> list[Any]:
        with self._database.reading() as connection:
            return list(connection.scalars(query, values))

    def _by_code(self, query: Select[Any, Any]) -> dict[str, Any]:
        with self._database.reading() as connection:
            return {row[0]: row[1] for row in connection.execute(query)}


def _is_idle(since: float) -> ColumnElement[bool]:
    """The daily ten changes nothing in a room, but it fills in the table's board."""
    in_use = select(seats.c.code).where(plays_since(seats.c.browser, since))
    return and_(rooms.c.changed_at < since, ~in_use.where(seats.c.code == rooms.c.code).exists())


def _save_beside(
    connection: Connection, was: StoredRoom, saved: StoredRoom, now: float
) -> dict[str, object]:
    """Writes what is kept beside a room, and returns the room's own new row."""
    before, after = was.room, saved.room
    row = {"room": after.code, **_columns(saved, now)}
    if saved.unseated != was.unseated:
        connection.execute(delete(unseated).where(unseated.c.code == after.code))
        if people := saved.unseated and codec.encode(saved.unseated):
            connection.execute(insert(unseated), {"code": after.code, "people": people})
    if after.table.rounds_played > before.table.rounds_played:
        row["played_at"] = now
        add_round(connection, after, now)
    is_cut_short = after.table.game.number > before.table.game.number and before.table.is_running
    if is_cut_short and before.table.kind.is_casual:
        add_places(connection, before)  # A new game finishes an open one, but abandons a match.
    if has_changed_hands := before.people.names_by_browser != after.people.names_by_browser:
        follow_browser_changes(connection, before, after)
    if has_changed_hands or before.expected_browsers != after.expected_browsers:
        _index_browsers(connection, after)
    return row


def _columns(stored: StoredRoom, now: float) -> dict[str, object]:
    return {
        "version": stored.room.version,
        "due_at": stored.room.due_at,
        "changed_at": now,
        "snapshot": stored.snapshot,
    }


def _index_browsers(connection: Connection, room: Room) -> None:
    connection.execute(delete(seats).where(seats.c.code == room.code))
    browsers = room.people.names_by_browser
    if rows := [{"browser": browser, "code": room.code} for browser in browsers]:
        connection.execute(insert(seats), rows)
