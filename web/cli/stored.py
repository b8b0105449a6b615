"""How the commands that work beside a server reach its tables."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from web.cli.options import setup_errors_as_one_line

if TYPE_CHECKING:
    from web.store.database import Database


@contextmanager
def existing_database(data_dir: Path, url: str | None = None) -> Iterator["Database"]:
    from web.store.opening import FILE_NAME, open_postgresql, open_sqlite

    if not url and not (data_dir / FILE_NAME).exists():
        raise click.ClickException(f"There is no database in {data_dir}.")
    with setup_errors_as_one_line():
        database = open_postgresql(url) if url else open_sqlite(data_dir)
        with closing(database):
            yield database
