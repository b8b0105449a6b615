"""Reads and writes rooms."""

import logging
from collections import OrderedDict
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, Select, bindparam, delete, insert, select, update

from blackjack_core import Refusal, require
from web.rooms.codes import log_tag
from web.rooms.room import Room
from web.store import codec
from web.store.database import Database
from web.store.history import add_places, add_round
from web.store.schema import rooms, seats
from web.text.reasons import WebReason

log = logging.getLogger(__name__)

_ROOMS_KEPT = 1024

# These statements are built once, because building one costs more than running it.
_LOAD = select(rooms.c.version, rooms.c.snapshot).where(rooms.c.code == bindparam("room"))
_LOAD_TO_CHANGE = _LOAD.with_for_update()
_SAVE = update(rooms).where(rooms.c.code == bindparam("room"))
_DUE = select(rooms.c.code, rooms.c.due_at).where(rooms.c.due_at <= bindparam("now"))


class RoomStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Rooms as they were last decoded. The row is always read, so none is ever stale.
        self._decoded: OrderedDict[str, tuple[str, Room]] = OrderedDict()
        self._used: set[str] = set()

    def load(self, code: str) -> Room:
        with self._database.reading() as connection:
            return self._decode(code, connection.execute(_LOAD, {"room": code}).first())

    def load_by_watch_key(self, key: str) -> Room:
        # PostgreSQL refuses even to look for some text, such as a NUL.
        require(key.isalnum(), WebReason.NO_SUCH_RECORD)
        codes = self._scalars(select(rooms.c.code).where(rooms.c.watch_key == key))
        require(codes, WebReason.NO_SUCH_RECORD)
        return self.load(codes[0])

    def add(self, room: Room, now: float) -> None:
        row = {"code": room.code, "watch_key": room.watch_key, **_columns(room, now)}
        with self._database.writing() as connection:
            connection.execute(insert(rooms), row)
            _index_browsers(connection, room)

    def change(
        self, code: str, decide: Callable[[Room], Room | None], clock: Callable[[], float]
    ) -> tuple[Room, Room | None]:
        """The room before and after. It is locked meanwhile, so `decide` must not pause."""
        with self._database.writing() as connection:
            locked = self._database.run(connection, _LOAD_TO_CHANGE, {"room": code})
            before = self._decode(code, locked.fetchone())
            after = decide(before)
            if after is None:
                connection.execute(delete(rooms).where(rooms.c.code == code))
                return before, None
            if after == before:
                return before, before
            after = replace(after, version=before.version + 1)
            row = _save_beside(connection, before, after, clock())
            self._database.run(connection, _SAVE, row)
        return before, self._keep(str(row["snapshot"]), after)

    def due(self, by: float) -> dict[str, float]:
        """Each table's next deadline, if it is no later than this."""
        with self._database.reading() as connection:
            return {row.code: row.due_at for row in connection.execute(_DUE, {"now": by})}

    def timed_in_the_future(self, now: float) -> list[str]:
        """Tables whose timers were set by a clock that was ahead of this one."""
        return self._scalars(
            select(rooms.c.code).where(rooms.c.due_at > now, rooms.c.changed_at > now)
        )

    def versions(self, codes: Collection[str]) -> dict[str, int]:
        return self._by_code(select(rooms.c.code, rooms.c.version).where(rooms.c.code.in_(codes)))

    def rooms_of(self, browser: str) -> Iterator[Room]:
        """The tables that a browser sits at, waits at or hosts, the latest first."""
        query = select(rooms.c.code).join(seats).where(seats.c.browser == browser)
        for code in self._scalars(query.order_by(rooms.c.changed_at.desc())):
            with suppress(Refusal):  # One unreadable table must not hide the others.
                yield self.load(code)

    def last_played(self) -> dict[str, float | None]:
        """Every table, the latest to change first."""
        query = select(rooms.c.code, rooms.c.played_at).order_by(rooms.c.changed_at.desc())
        return self._by_code(query)

    def idle_since(self, time: float) -> dict[str, float]:
        query = select(rooms.c.code, rooms.c.changed_at).where(rooms.c.changed_at < time)
        return self._by_code(query)

    def delete_if_idle(self, code: str, since: float) -> bool:
        still_idle = (rooms.c.code == code, rooms.c.changed_at < since)
        with self._database.writing() as connection:
            return bool(connection.execute(delete(rooms).where(*still_idle)).rowcount)

    def forget_unused(self) -> None:
        """Drops the decoded rooms that nobody has wanted since the last call."""
        for code in self._decoded.keys() - self._used:
            del self._decoded[code]
        self._used = set()

    def _decode(self, code: str, row: Any) -> Room:
        if row is None:
            raise Refusal(WebReason.NO_SUCH_TABLE)
        version, snapshot = row
        self._used.add(code)
        known_snapshot, room = self._decoded.get(code, (None, None))
        if room and (room.version, known_snapshot) == (version, snapshot):
            return room
        try:
            return self._keep(snapshot, replace(codec.decode(snapshot), version=version))
        except (ValueError, LookupError, TypeError, AttributeError, Refusal) as error:
            log.error("table %s: unreadable (%s)", log_tag(code), type(error).__name__)
            raise Refusal(WebReason.UNREADABLE) from error

    def _keep(self, snapshot: str, room: Room) -> Room:
        self._decoded[room.code] = snapshot, room
        self._decoded.move_to_end(room.code)
        if len(self._decoded) > _ROOMS_KEPT:
            self._decoded.popitem(last=False)
        return room

    def _scalars(self, query: Select[Any]) -> list[Any]:
        with self._database.reading() as connection:
            return list(connection.scalars(query))

    def _by_code(self, query: Select[Any, Any]) -> dict[str, Any]:
        with self._database.reading() as connection:
            return {row[0]: row[1] for row in connection.execute(query)}


def _save_beside(
    connection: Connection, before: Room, after: Room, now: float
) -> dict[str, object]:
    """Writes what is kept beside a room, and returns the room's own new row."""
    row = {"room": after.code, **_columns(after, now)}
    if after.table.rounds_played > before.table.rounds_played:
        row["played_at"] = now
        add_round(connection, after, now)
    if after.table.game.number > before.table.game.number and before.table.is_open_game_running:
        add_places(connection, before)  # A new game finishes an open one, but abandons a match.
    if _browsers(before) != _browsers(after):
        _index_browsers(connection, after)
    return row


def _columns(room: Room, now: float) -> dict[str, object]:
    return {
        "version": room.version,
        "due_at": room.due_at,
        "changed_at": now,
        "snapshot": codec.encode(room),
    }


def _browsers(room: Room) -> set[str]:
    names = (*room.table.seats.taken, *room.door.waiting, room.people.host)
    return set(filter(None, (room.people[name].browser for name in names)))


def _index_browsers(connection: Connection, room: Room) -> None:
    connection.execute(delete(seats).where(seats.c.code == room.code))
    if rows := [{"browser": browser, "code": room.code} for browser in _browsers(room)]:
        connection.execute(insert(seats), rows)
