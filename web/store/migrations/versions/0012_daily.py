"""The daily ten: each browser's attempts, and its streak and best."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "daily_attempts",
        sa.Column("browser", sa.String, primary_key=True),
        sa.Column("day", sa.Date, primary_key=True, index=True),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("score", sa.Integer),
        sa.Column("changed_at", sa.Double, nullable=False),
    )
    op.create_table(
        "daily_records",
        sa.Column("browser", sa.String, primary_key=True),
        sa.Column("last_day", sa.Date, nullable=False, index=True),
        sa.Column("run", sa.Integer, nullable=False),
        sa.Column("best", sa.Integer, nullable=False),
    )
