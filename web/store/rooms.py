"""Reads and writes rooms."""

import logging
from collections import OrderedDict
from collections.abc import Collection

from sqlalchemy import Connection, Engine, bindparam, delete, insert, select, update

from blackjack_core import Refusal
from web.rooms.codes import log_tag
from web.rooms.room import Room
from web.rooms.timing import due_at
from web.store import snapshot
from web.store.history import add_round
from web.store.schema import rooms, seats
from web.store.transactions import transaction
from web.text.reasons import WebReason

log = logging.getLogger(__name__)


_ROOMS_KEPT = 1024

# Built once, because building a statement costs more than running it.
_LOAD = select(rooms.c.version, rooms.c.snapshot).where(rooms.c.code == bindparam("room"))
_SAVE = update(rooms).where(rooms.c.code == bindparam("room"), rooms.c.version == bindparam("was"))
_DUE = select(rooms.c.code).where(rooms.c.due_at <= bindparam("now"))


class RoomStore:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        # Saves decoding what was just encoded. The row is always read, so this is never stale.
        self._decoded: OrderedDict[str, tuple[str, Room]] = OrderedDict()

    def load(self, code: str) -> Room:
        with transaction(self.engine) as connection:
            row = connection.execute(_LOAD, {"room": code}).first()
        if row is None:
            raise Refusal(WebReason.NO_SUCH_TABLE)
        version, text = row
        known_text, room = self._decoded.get(code, (None, None))
        if room and (room.version, known_text) == (version, text):
            return room
        try:
            return self._keep(text, snapshot.decode(code, version, text))
        except (ValueError, LookupError, Refusal) as error:
            log.error("table %s: unreadable (%s)", log_tag(code), error)
            raise Refusal(WebReason.UNREADABLE) from error

    def add(self, room: Room, now: float) -> None:
        with transaction(self.engine) as connection:
            connection.execute(insert(rooms), {"code": room.code, **_columns(room, now)})
            _index_seats(connection, room)

    def save(self, before: Room, after: Room, now: float) -> bool:
        """False, with nothing written, when someone else has changed the room since `before`."""
        row = {"room": before.code, "was": before.version, **_columns(after, now)}
        with transaction(self.engine) as connection:
            if not connection.execute(_SAVE, row).rowcount:
                return False
            if before.seated_browsers != after.seated_browsers:
                _index_seats(connection, after)
            if after.rounds_settled > before.rounds_settled:
                add_round(connection, after)
        self._keep(str(row["snapshot"]), after)
        return True

    def delete(self, code: str) -> None:
        with transaction(self.engine) as connection:
            connection.execute(delete(rooms).where(rooms.c.code == code))

    def due(self, now: float) -> list[str]:
        with transaction(self.engine) as connection:
            return list(connection.scalars(_DUE, {"now": now}))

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

    def _keep(self, text: str, room: Room) -> Room:
        self._decoded[room.code] = text, room
        self._decoded.move_to_end(room.code)
        if len(self._decoded) > _ROOMS_KEPT:
            self._decoded.popitem(last=False)
        return room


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
