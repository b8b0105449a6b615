"""TVs that are waiting to be given a table."""

import secrets
from dataclasses import dataclass

from sqlalchemy import delete, insert, select, update

from web.store.database import Database
from web.store.schema import pairings

PAIRING_MINUTES = 10


@dataclass(frozen=True)
class Pairing:
    # What the TV shows, for a player to type.
    code: str
    # What only the TV knows. The table's code is given to nothing else.
    secret: str
    expires_at: float
    table: str | None = None
    # That of the player who gave it the table.
    language: str | None = None


class Pairings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, code: str, now: float) -> Pairing | None:
        """None if another TV is showing this code."""
        pairing = Pairing(code, secrets.token_hex(16), now + PAIRING_MINUTES * 60)
        with self._database.writing() as connection:
            connection.execute(delete(pairings).where(pairings.c.expires_at <= now))
            if connection.scalar(select(pairings.c.code).where(pairings.c.code == code)):
                return None
            row = {"code": code, "secret": pairing.secret, "expires_at": pairing.expires_at}
            connection.execute(insert(pairings), row)
        return pairing

    def find(self, secret: str, now: float) -> Pairing | None:
        query = select(pairings).where(pairings.c.secret == secret, pairings.c.expires_at > now)
        with self._database.reading() as connection:
            row = connection.execute(query).first()
        return Pairing(*row) if row else None

    def link(self, code: str, table: str, language: str, now: float) -> bool:
        """A code works for one table. Sending it twice for that table is harmless."""
        is_open = pairings.c.room.is_(None) | (pairings.c.room == table)
        waiting = update(pairings).where(
            pairings.c.code == code, pairings.c.expires_at > now, is_open
        )
        # The TV may ask a moment after the code would have run out.
        linked = waiting.values(room=table, language=language, expires_at=now + 60)
        with self._database.writing() as connection:
            return bool(connection.execute(linked).rowcount)
