"""The tables as they are today. `migrations/` is how a database gets there."""

from sqlalchemy import Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("code", String, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("due_at", Double, index=True),
    Column("changed_at", Double, nullable=False),
    Column("snapshot", Text, nullable=False),
)

# Who sits where is in the snapshots. This finds a browser's tables without reading them all.
seats = Table(
    "seats",
    metadata,
    Column("browser", String, primary_key=True),
    Column("code", ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True, index=True),
)

keys = Table(
    "keys",
    metadata,
    Column("purpose", String, primary_key=True),
    Column("secret", String, nullable=False),
)
