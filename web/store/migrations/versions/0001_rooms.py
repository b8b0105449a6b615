"""Rooms, the browsers that sit in them, and the key that signs cookies."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("code", sa.String, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double, index=True),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
    )
    room = sa.ForeignKey("rooms.code", ondelete="CASCADE")
    op.create_table(
        "seats",
        sa.Column("browser", sa.String, primary_key=True),
        sa.Column("code", sa.String, room, primary_key=True, index=True),
    )
    op.create_table(
        "keys",
        sa.Column("purpose", sa.String, primary_key=True),
        sa.Column("secret", sa.String, nullable=False),
    )
