"""The tables as they are today. `migrations/` is how a database gets there."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("code", String, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("due_at", Double, index=True),
    Column("changed_at", Double, nullable=False),
    Column("snapshot", Text, nullable=False),
    Column("watch_key", String, index=True, unique=True),
    # When its last round ended.
    Column("played_at", Double),
)

# Those whom a room knows, but who have no seat. A room with no row has everyone in its snapshot.
unseated = Table(
    "unseated",
    metadata,
    Column("code", ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("people", Text, nullable=False),
)

# The browsers of each table's own people, to find a browser's tables without reading them all.
seats = Table(
    "seats",
    metadata,
    Column("browser", String, primary_key=True),
    Column("code", ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True, index=True),
)

# TVs that are showing a code, each with its table and language once a player has answered it.
pairings = Table(
    "pairings",
    metadata,
    Column("code", String, primary_key=True),
    Column("secret", String, nullable=False, index=True),
    Column("expires_at", Double, nullable=False),
    Column("room", ForeignKey("rooms.code", ondelete="CASCADE")),
    Column("language", String),
)

# One browser's play of one day's ten hands, from its first move on.
daily_attempts = Table(
    "daily_attempts",
    metadata,
    Column("browser", String, primary_key=True),
    Column("day", Date, primary_key=True, index=True),
    # As JSON, a list for each hand that has been dealt. The cards follow from the day.
    Column("moves", Text, nullable=False),
    # Empty until the attempt is finished.
    Column("score", Integer),
    Column("changed_at", Double, nullable=False),
)

# The streak and the best score of each browser that has finished a day.
daily_records = Table(
    "daily_records",
    metadata,
    Column("browser", String, primary_key=True),
    Column("last_day", Date, nullable=False, index=True),
    Column("run", Integer, nullable=False),
    Column("best", Integer, nullable=False),
)

# The daily results that a name had when it changed browser, which stay on its table's board.
kept_results = Table(
    "kept_results",
    metadata,
    Column("code", ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("name", String, primary_key=True),
    Column("day", Date, primary_key=True),
    Column("moves", Text, nullable=False),
    Column("score", Integer, nullable=False),
    # The room's, just before the change. Undoing a takeover drops what was kept after it.
    Column("version", Integer, nullable=False),
)

keys = Table(
    "keys",
    metadata,
    Column("purpose", String, primary_key=True),
    Column("secret", String, nullable=False),
)

# Facts about the server itself, such as the address that it is serving at.
facts = Table(
    "facts",
    metadata,
    Column("name", String, primary_key=True),
    Column("value", Text, nullable=False),
)

# A game is entered when its first round ends, and runs until the next game's first round.
games = Table(
    "games",
    metadata,
    Column("code", ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("first_round", Integer, nullable=False),
    Column("played_at", Double, nullable=False),
    Column("is_date_exact", Boolean, nullable=False),
    Column("is_match", Boolean, nullable=False),
)

# The final places of each finished game, which the season adds up.
places = Table(
    "places",
    metadata,
    Column("code", ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("game", Integer, primary_key=True),
    Column("name", String, primary_key=True),
    Column("place", Integer, nullable=False),
    Column("chips", BigInteger, nullable=False),
    Column("profit", BigInteger, nullable=False),
    Column("rebuys", Integer, nullable=False),
    Column("has_left", Boolean, nullable=False),
    Column("is_bot", Boolean, nullable=False),
)

# History is kept beside the snapshots, so that a room does not grow as the night goes on.
rounds = Table(
    "rounds",
    metadata,
    Column("code", ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("is_graded", Boolean, nullable=False),
    Column("record", Text, nullable=False),
    Index("ix_rounds_to_grade", "code", "is_graded", "number"),
)

# What the recap adds up. From `decisions` to `cost`, a row is empty until its round is graded,
# which a twist's round never is.
results = Table(
    "results",
    metadata,
    Column("code", ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("name", String, primary_key=True),
    Column("stake", BigInteger, nullable=False),
    Column("profit", BigInteger, nullable=False),
    Column("naturals", Integer, nullable=False),
    Column("decisions", Integer),
    Column("best_moves", Integer),
    Column("expected", Double),
    Column("cost", Double),
    # What the player owned after the round.
    Column("chips", BigInteger),
    # The part of `stake` and `profit` that was side bets.
    Column("side_stake", BigInteger, nullable=False, server_default="0"),
    Column("side_profit", BigInteger, nullable=False, server_default="0"),
    # The round's twist, and the part of `profit` that it moved.
    Column("twist", String),
    Column("twist_profit", BigInteger, nullable=False, server_default="0"),
    # The friend whom this player lied to. The last two are as in `TwistRecord`.
    Column("lied_to", String),
    Column("lies_cost", BigInteger, nullable=False, server_default="0"),
    Column("times_fooled", Integer, nullable=False, server_default="0"),
)

# Each move of a graded round that was worse than the chart's. `place` counts one player's in it.
mistakes = Table(
    "mistakes",
    metadata,
    Column("code", ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("name", String, primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("place", Integer, primary_key=True),
    Column("cards", String, nullable=False),
    Column("up", String, nullable=False),
    Column("made", String, nullable=False),
    Column("chart", String, nullable=False),
    Column("cost", Double, nullable=False),
    Column("moves", String, nullable=False),
    Column("finer", String),
)
