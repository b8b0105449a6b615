"""Watch links, dated games with their places, and rooms in snapshot format 2."""

import json
import secrets
from contextlib import suppress
from itertools import pairwise
from typing import Any

import sqlalchemy as sa
from alembic import op

from web.store.migrations.format_1.games import first_rounds, places
from web.store.migrations.format_1.room import room_in_format_2

revision = "0003"
down_revision = "0002"

_DAMAGE = (ValueError, LookupError, TypeError, AttributeError)


def upgrade() -> None:
    op.add_column("rooms", sa.Column("watch_key", sa.String))
    op.add_column("rooms", sa.Column("played_at", sa.Double))
    op.create_index("ix_rooms_watch_key", "rooms", ["watch_key"], unique=True)
    with op.batch_alter_table("results") as results:
        results.add_column(sa.Column("chips", sa.BigInteger))
        # These counted hands, where the recap counts rounds. Each round's file still has its hands.
        for column in ("wins", "pushes", "losses", "busts"):
            results.drop_column(column)
    op.create_table(
        "facts",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "games",
        _room_key(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("first_round", sa.Integer, nullable=False),
        sa.Column("played_at", sa.Double, nullable=False),
        sa.Column("is_date_exact", sa.Boolean, nullable=False),
        sa.Column("is_match", sa.Boolean, nullable=False),
    )
    op.create_table(
        "places",
        _room_key(),
        sa.Column("game", sa.Integer, primary_key=True),
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("chips", sa.BigInteger, nullable=False),
        sa.Column("profit", sa.BigInteger, nullable=False),
        sa.Column("rebuys", sa.Integer, nullable=False),
        sa.Column("has_left", sa.Boolean, nullable=False),
        sa.Column("is_bot", sa.Boolean, nullable=False),
    )
    for (code,) in _run("SELECT code FROM rooms").all():
        _upgrade_table(code)


def _room_key() -> sa.Column[str]:
    room = sa.ForeignKey("rooms.code", ondelete="CASCADE")
    return sa.Column("code", sa.String, room, primary_key=True)


def _upgrade_table(code: str) -> None:
    """A room that cannot be read is left as it is, and holds up no other."""
    row = _run("SELECT * FROM rooms WHERE code = :code", {"code": code}).one()
    rounds, watch_key = _readable_rounds(code), secrets.token_hex(12)
    changes = {"code": code, "key": watch_key, "snapshot": row.snapshot, "due_at": row.due_at}
    with suppress(*_DAMAGE):
        old = json.loads(row.snapshot)
        firsts = first_rounds(rounds, old["first_round"])
        played = _run("SELECT max(number) FROM rounds WHERE code = :code", {"code": code}).scalar()
        room = room_in_format_2(old, played or 0, rounds)
        room |= {"code": code, "watch_key": watch_key, "version": row.version}
        room["table"]["game"]["number"] = len(firsts)
        if row.due_at is not None:
            # A deadline that no timer wants: it is due at once, and gives way to the real ones.
            room["deadlines"], changes["due_at"] = {"upgrade": {"at": 0, "seconds": 0}}, 0
        changes["snapshot"] = json.dumps(room, ensure_ascii=False)
        _add_games(row, [first for first in firsts if first <= (played or 0)])
        _add_places(code, firsts, rounds, room["people"]["members"])
        _add_host(code, room["people"])
    _add_chips(code, rounds)
    _run(
        "UPDATE rooms SET watch_key = :key, snapshot = :snapshot, due_at = :due_at, "
        "played_at = :played_at WHERE code = :code",
        {**changes, "played_at": row.changed_at if rounds else None},
    )


def _readable_rounds(code: str) -> list[dict[str, Any]]:
    rounds = []
    query = "SELECT record FROM rounds WHERE code = :code ORDER BY number"
    for (text,) in _run(query, {"code": code}).all():
        with suppress(*_DAMAGE):
            file = json.loads(text)
            rounds.append(_summary(file))
    return rounds


def _summary(file: dict[str, Any]) -> dict[str, Any]:
    """It reads every field that is needed later, so that damage shows here."""
    players = [
        {field: each[field] for field in ("name", "chips", "bet", "hands", "insurance_profit")}
        | {"profit": each["profit"], "chips_after": each["chips"] + each["profit"]}
        for each in file["players"]
    ]
    return {"round": file["round"], "rules": file["rules"], "players": players}


def _add_games(room: Any, firsts: list[int]) -> None:
    """No round was dated, so all that is known is that each came before the room's last change."""
    for number, first in enumerate(firsts, 1):
        game = {"code": room.code, "number": number, "first": first, "at": room.changed_at}
        _run("INSERT INTO games VALUES (:code, :number, :first, :at, FALSE, FALSE)", game)


def _add_places(code: str, firsts: list[int], rounds: list[dict[str, Any]], members: Any) -> None:
    """Every game before the current one is finished."""
    for game, (first, after) in enumerate(pairwise(firsts), 1):
        for row in places([each for each in rounds if first <= each["round"] < after]):
            is_bot = members.get(row["name"], {}).get("is_bot", False)
            _run(
                "INSERT INTO places VALUES "
                "(:code, :game, :name, :place, :chips, :profit, :rebuys, FALSE, :is_bot)",
                {"code": code, "game": game, "is_bot": is_bot, **row},
            )


def _add_host(code: str, people: dict[str, Any]) -> None:
    if browser := people["members"][people["host"]]["browser"]:
        insert = "INSERT INTO seats (browser, code) VALUES (:browser, :code) ON CONFLICT DO NOTHING"
        _run(insert, {"browser": browser, "code": code})


def _add_chips(code: str, rounds: list[dict[str, Any]]) -> None:
    rows = [
        {"code": code, "number": file["round"], "name": each["name"], "chips": each["chips_after"]}
        for file in rounds
        for each in file["players"]
    ]
    if rows:
        where = "code = :code AND number = :number AND name = :name"
        _run(f"UPDATE results SET chips = :chips WHERE {where}", rows)


def _run(statement: str, values: Any = None) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(statement), values)
