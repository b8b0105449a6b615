"""TVs that are waiting for a table."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "pairings",
        sa.Column("code", sa.String, primary_key=True),
        sa.Column("secret", sa.String, nullable=False, index=True),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.Column("room", sa.String, sa.ForeignKey("rooms.code", ondelete="CASCADE")),
    )
