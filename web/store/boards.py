"""The daily ten at a table. A name has its browser's results, and those kept from earlier ones."""

from datetime import date

from sqlalchemy import Connection, delete, select, update

from blackjack_core import Name
from web.history.board import Entry
from web.rooms.browser_changes import Dropped, Moved, Renamed, Restored, browser_changes
from web.rooms.room import Room
from web.store.daily import ATTEMPTS_KEPT, add_missing, decode_moves, hand_on
from web.store.database import Database
from web.store.schema import daily_attempts as attempts
from web.store.schema import kept_results as kept


class BoardStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def entries(self, room: Room, first: date, last: date) -> list[Entry]:
        """One for each name and day. A kept result stands, so a new browser is no second try."""
        names = room.people.names_by_browser
        own = select(attempts.c.browser, attempts.c.day, attempts.c.moves, attempts.c.score).where(
            attempts.c.browser.in_(names), attempts.c.day.between(first, last)
        )
        earlier = select(kept.c.name, kept.c.day, kept.c.moves, kept.c.score).where(
            kept.c.code == room.code, kept.c.day.between(first, last)
        )
        rows = [(names[row.browser], row) for row in self._database.rows(own)]
        rows += [(Name.already_given(row.name), row) for row in self._database.rows(earlier)]
        entries = {
            (name, row.day): Entry(name, row.day, decode_moves(row.moves), row.score)
            for name, row in rows
        }
        return list(entries.values())


def follow_browser_changes(connection: Connection, before: Room, after: Room) -> None:
    """In the transaction that saves the room, so that no result is ever between two browsers."""
    for change in browser_changes(before, after):
        its_own = (kept.c.code == before.code, kept.c.name == change.name.text)
        match change:
            case Moved():
                _keep(connection, before, change)
                if not change.is_takeover:
                    hand_on(connection, change.old_browser, change.new_browser)
            case Restored(version=version):
                connection.execute(delete(kept).where(*its_own, kept.c.version > version))
            case Renamed(new_name=new_name):
                connection.execute(update(kept).where(*its_own).values(name=new_name.text))
            case Dropped():
                connection.execute(delete(kept).where(*its_own))


def _keep(connection: Connection, room: Room, moved: Moved) -> None:
    """Whatever adds rows also clears out the table's old ones, so nothing grows unattended."""
    finished = select(attempts.c.day, attempts.c.moves, attempts.c.score).where(
        attempts.c.browser == moved.old_browser, attempts.c.score.is_not(None)
    )
    seat = {"code": room.code, "name": moved.name.text, "version": room.version}
    if rows := [{**seat, **row} for row in connection.execute(finished).mappings()]:
        too_old = max(row["day"] for row in rows) - ATTEMPTS_KEPT
        connection.execute(delete(kept).where(kept.c.code == room.code, kept.c.day <= too_old))
        add_missing(connection, kept, rows)
