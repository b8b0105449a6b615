"""A pairing holds the language of the phone that answered it."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("pairings", sa.Column("language", sa.String))
