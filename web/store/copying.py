"""Copies a database: to a backup file, or into PostgreSQL."""

from pathlib import Path

from sqlalchemy import Engine, delete, func, insert, select

from web.config.settings import SetupError
from web.store.schema import daily_attempts, daily_records, facts, keys, metadata, rooms

_BATCH = 1_000


def back_up(engine: Engine, path: Path) -> None:
    """A consistent copy, even while a server is writing. It never replaces a file."""
    path.touch(mode=0o600, exist_ok=False)
    try:
        with engine.connect() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(path),))
    except BaseException:
        path.unlink()
        raise


def copy_everything(source: Engine, target: Engine) -> int:
    """All or nothing, and with the signing key, so that everyone keeps their seat."""
    count_rooms = select(func.count()).select_from(rooms)
    with source.connect() as reading, target.begin() as writing:
        if writing.scalar(count_rooms):
            raise SetupError("That database already has tables. Give an empty one.")
        if any(writing.scalar(select(each).limit(1)) for each in (daily_attempts, daily_records)):
            raise SetupError("That database has results of the daily ten. Give an empty one.")
        for replaced in (keys, facts):
            writing.execute(delete(replaced))
        for table in metadata.sorted_tables:
            for rows in reading.execute(select(table)).mappings().partitions(_BATCH):
                writing.execute(insert(table), [dict(row) for row in rows])
        return writing.execute(count_rooms).scalar_one()
