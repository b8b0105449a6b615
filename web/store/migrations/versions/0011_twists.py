"""A result says what a twist did to its player. No earlier round had a twist."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    for name in ("twist", "lied_to"):
        op.add_column("results", sa.Column(name, sa.String))
    for name in ("twist_profit", "lies_cost"):
        op.add_column("results", sa.Column(name, sa.BigInteger, nullable=False, server_default="0"))
    op.add_column(
        "results", sa.Column("times_fooled", sa.Integer, nullable=False, server_default="0")
    )
