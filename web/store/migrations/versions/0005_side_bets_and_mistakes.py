"""Side bets in the results, and each mistake by itself."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for name in ("side_stake", "side_profit"):
        op.add_column("results", sa.Column(name, sa.BigInteger, nullable=False, server_default="0"))
    op.create_table(
        "mistakes",
        sa.Column(
            "code", sa.String, sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("place", sa.Integer, primary_key=True),
        *(sa.Column(name, sa.String, nullable=False) for name in ("cards", "up", "made", "best")),
        sa.Column("cost", sa.Double, nullable=False),
        sa.Column("was_usual", sa.Boolean, nullable=False),
    )
    op.drop_index("ix_rounds_is_graded", "rounds")
    op.create_index("ix_rounds_to_grade", "rounds", ["code", "is_graded", "number"])
    # Graded again, stored rounds get their mistakes named, and their splits valued with resplits.
    rounds = sa.table("rounds", sa.column("is_graded", sa.Boolean))
    op.execute(rounds.update().values(is_graded=False))
