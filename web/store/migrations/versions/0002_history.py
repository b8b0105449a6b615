"""Finished rounds, and each player's result in them."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    def key() -> list[sa.Column[Any]]:
        room = sa.ForeignKey("rooms.code", ondelete="CASCADE")
        return [
            sa.Column("code", sa.String, room, primary_key=True),
            sa.Column("number", sa.Integer, primary_key=True),
        ]

    op.create_table(
        "rounds",
        *key(),
        sa.Column("is_graded", sa.Boolean, nullable=False, index=True),
        sa.Column("record", sa.Text, nullable=False),
    )
    counts = ("wins", "pushes", "losses", "naturals", "busts")
    op.create_table(
        "results",
        *key(),
        sa.Column("name", sa.String, primary_key=True),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("stake", "profit")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in counts),
        *(sa.Column(name, sa.Integer) for name in ("decisions", "best_moves")),
        *(sa.Column(name, sa.Double) for name in ("expected", "cost")),
    )
