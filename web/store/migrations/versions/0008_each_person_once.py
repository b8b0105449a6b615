"""Each person is stored once. A roster held a second, older copy of everyone who was seated.

A snapshot takes in its roster here. The table's next change moves those with no seat to `unseated`.
"""

import json
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

from blackjack_core import Name

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    connection = op.get_bind()
    query = sa.text("SELECT code, snapshot, roster FROM rooms JOIN rosters USING (code)")
    save = sa.text("UPDATE rooms SET snapshot = :text WHERE code = :code")
    for code, snapshot, roster in connection.execute(query).all():
        # A table that is damaged stays unreadable, with both of its texts, and holds up no other.
        text = f"{snapshot}\n{roster}"
        with suppress(ValueError, LookupError, TypeError):
            text = json.dumps(_whole(json.loads(snapshot), json.loads(roster)), ensure_ascii=False)
        connection.execute(save, {"code": code, "text": text})
    op.drop_table("rosters")
    key = sa.ForeignKey("rooms.code", ondelete="CASCADE")
    op.create_table(
        "unseated",
        sa.Column("code", sa.String, key, primary_key=True),
        sa.Column("people", sa.Text, nullable=False),
    )


def _whole(room: Any, roster: Any) -> Any:
    """Someone who is in both keeps the roster's place, and has the snapshot's values."""
    seats, people, key = room["table"]["seats"], room["people"], Name.already_given
    both = (*roster["seats"]["everyone"], *seats["everyone"])
    seats["everyone"] = list({key(seat["name"]): seat for seat in both}.values())
    both = (*dict(roster["members"]).items(), *dict(people["members"]).items())
    people["members"] = dict({key(name): (name, member) for name, member in both}.values())
    return room
