"""Reads and writes rooms."""

import logging
from collections.abc import Collection

from sqlalchemy import Connection, Engine, delete, insert, select, update

from blackjack_core import Refusal
from web.rooms.codes import log_tag
from web.rooms.reasons import RoomReason
from web.rooms.room import Room
from web.rooms.timing import due_at
from web.store import snapshot
from web.store.history import add_round
from web.store.schema import rooms, seats
from web.store.transactions import transaction

log = logging.getLogger(__name__)


class RoomStore:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    def load(self, code: str) -> Room:
        with transaction(self.engine) as connection:
            query = select(rooms.c.version, rooms.c.snapshot).where(rooms.c.code == code)
            row = connection.execute(query).first()
        if row is None:
            raise Refusal(RoomReason.NO_SUCH_TABLE)
        try:
            return snapshot.decode(code, row.version, row.snapshot)
        except (ValueError, LookupError, Refusal) as error:
            log.error("table %s: unreadable (%s)", log_tag(code), error)
            raise Refusal(RoomReason.UNREADABLE) from error

    def add(self, room: Room, now: float) -> None:
        with transaction(self.engine) as connection:
            connection.execute(insert(rooms), {"code": room.code, **_columns(room, now)})
            _index_seats(connection, room)

    def save(self, before: Room, after: Room, now: float) -> bool:
        """False, with nothing written, when someone else has changed the room since `before`."""
        unchanged = (rooms.c.code == before.code, rooms.c.version == before.version)
        with transaction(self.engine) as connection:
            if not connection.execute(
                update(rooms).where(*unchanged), _columns(after, now)
            ).rowcount:
                return False
            if before.seated_browsers != after.seated_browsers:
                _index_seats(connection, after)
            if after.rounds_settled > before.rounds_settled:
                add_round(connection, after)
        return True

    def delete(self, code: str) -> None:
        with transaction(self.engine) as connection:
            connection.execute(delete(rooms).where(rooms.c.code == code))

    def due(self, now: float) -> list[str]:
        with transaction(self.engine) as connection:
            return list(connection.scalars(select(rooms.c.code).where(rooms.c.due_at <= now)))

    def versions(self, codes: Collection[str]) -> dict[str, int]:
        query = select(rooms.c.code, rooms.c.version).where(rooms.c.code.in_(codes))
        with transaction(self.engine) as connection:
            return {row.code: row.version for row in connection.execute(query)}

    def seating(self, browser: str) -> list[str]:
        """The codes of the tables that a browser sits at, the latest first."""
        query = select(rooms.c.code).join(seats).where(seats.c.browser == browser)
        with transaction(self.engine) as connection:
            return list(connection.scalars(query.order_by(rooms.c.changed_at.desc())))

    def idle_since(self, time: float) -> dict[str, float]:
        query = select(rooms.c.code, rooms.c.changed_at).where(rooms.c.changed_at < time)
        with transaction(self.engine) as connection:
            return {row.code: row.changed_at for row in connection.execute(query)}

    def delete_if_idle(self, code: str, since: float) -> bool:
        still_idle = (rooms.c.code == code, rooms.c.changed_at < since)
        with transaction(self.engine) as connection:
            return bool(connection.execute(delete(rooms).where(*still_idle)).rowcount)


def _columns(room: Room, now: float) -> dict[str, object]:
    return {
        "version": room.version,
        "due_at": due_at(room),
        "changed_at": now,
        "snapshot": snapshot.encode(room),
    }


def _index_seats(connection: Connection, room: Room) -> None:
    connection.execute(delete(seats).where(seats.c.code == room.code))
    if rows := [{"browser": browser, "code": room.code} for browser in room.seated_browsers]:
        connection.execute(insert(seats), rows)
