"""`blackjack backup` and `blackjack prune`. Both are safe beside a running server."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import click

from blackjack_core import Refusal
from web.cli.options import data_dir_option, storage_errors_as_one_line
from web.rooms.codes import spaced

if TYPE_CHECKING:
    from web.store.rooms import RoomStore

_DAY = 24 * 60 * 60


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_dir_option
def backup(file: Path, data_dir: Path) -> None:
    """Copy every table to a new FILE."""
    from web.store.database import back_up

    if file.exists():
        raise click.ClickException(f"{file} already exists. Choose a new name.")
    with _existing_store(data_dir) as store:
        back_up(store.engine, file)
    click.echo(f"Saved to {file}. It can unlock any seat, so keep it private.")


@click.command()
@click.option("--idle-days", required=True, type=click.IntRange(0, 36_500), metavar="N")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@data_dir_option
def prune(idle_days: int, yes: bool, data_dir: Path) -> None:
    """Remove the tables at which nothing has happened for N days."""
    since = time.time() - idle_days * _DAY
    with _existing_store(data_dir) as store:
        idle = store.idle_since(since)
        if not idle:
            click.echo("No table has been idle for that long.")
            return
        for code, changed_at in idle.items():
            click.echo(
                f"{spaced(code)}  last used {date.fromtimestamp(changed_at)}  {_who(store, code)}"
            )
        if not yes:
            click.confirm(f"Remove these for good ({len(idle)} in all)?", abort=True)
        removed = sum(store.delete_if_idle(code, since) for code in idle)
    click.echo(f"Removed {removed} of {len(idle)}.")


def _who(store: "RoomStore", code: str) -> str:
    try:
        return ", ".join(name.text for name in store.load(code).members)
    except Refusal:
        return "(unreadable)"


@contextmanager
def _existing_store(data_dir: Path) -> Iterator["RoomStore"]:
    from web.store.database import FILE_NAME, open_database
    from web.store.rooms import RoomStore

    if not (data_dir / FILE_NAME).exists():
        raise click.ClickException(f"There is no database in {data_dir}.")
    with storage_errors_as_one_line():
        yield RoomStore(open_database(data_dir))
