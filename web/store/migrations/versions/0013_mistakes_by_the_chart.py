"""A mistake is judged by the chart, and keeps the moves that were open so it can be drilled."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    # A round with a mistake is graded again. One with only best moves has none by the chart either.
    rounds = sa.table(
        "rounds", sa.column("code"), sa.column("number"), sa.column("is_graded", sa.Boolean)
    )
    mistakes = sa.table("mistakes", sa.column("code"), sa.column("round"))
    is_mistaken = sa.tuple_(rounds.c.code, rounds.c.number).in_(sa.select(mistakes))
    op.execute(rounds.update().where(is_mistaken).values(is_graded=False))
    op.drop_table("mistakes")
    op.create_table(
        "mistakes",
        sa.Column(
            "code", sa.String, sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("place", sa.Integer, primary_key=True),
        *(sa.Column(name, sa.String, nullable=False) for name in ("cards", "up", "made", "chart")),
        sa.Column("cost", sa.Double, nullable=False),
        sa.Column("moves", sa.String, nullable=False),
        sa.Column("finer", sa.String),
    )
