"""Rosters. A stored room holds everyone until its next change, which writes its roster."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "rosters",
        sa.Column(
            "code", sa.String, sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("roster", sa.Text, nullable=False),
    )
