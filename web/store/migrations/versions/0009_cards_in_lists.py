"""A snapshot holds its values as they are: cards in lists, and a bet with its field's name."""

import json
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    connection = op.get_bind()
    save = sa.text("UPDATE rooms SET snapshot = :text WHERE code = :code")
    for code, snapshot in connection.execute(sa.text("SELECT code, snapshot FROM rooms")).all():
        # A table that is damaged stays unreadable, and holds up no other.
        with suppress(ValueError, LookupError, TypeError):
            if (room := json.loads(snapshot))["format"] == 2:
                room |= {key: _spelled_out(key, room[key]) for key in ("table", "shuffles")}
                text = json.dumps(room | {"format": 3}, ensure_ascii=False)
                connection.execute(save, {"code": code, "text": text})


def _spelled_out(key: str, value: Any) -> Any:
    """Rules have an order that is no cards, and the keys of `moves_ahead` are players' names."""
    if isinstance(value, dict) and key not in ("rules", "moves_ahead"):
        return {inner: _spelled_out(inner, each) for inner, each in value.items()}
    if isinstance(value, list):
        return [_spelled_out("", each) for each in value]
    if isinstance(value, str) and key in ("cards", "order", "discards", "dealt"):
        return value.split()
    return {"amount": value} if key == "bet" and isinstance(value, int) else value
