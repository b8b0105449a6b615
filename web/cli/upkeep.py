"""`blackjack backup`, `prune` and `move-to-postgresql`."""

import time
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import click

from blackjack_core import Refusal
from web.cli.options import data_dir_option, database_option
from web.cli.stored import existing_database
from web.rooms.codes import spaced

if TYPE_CHECKING:
    from web.store.rooms import RoomStore

_DAY = 24 * 60 * 60


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_dir_option
@database_option
def backup(file: Path, data_dir: Path, database: str | None) -> None:
    """Copy every table to a new FILE."""
    from web.store.copying import back_up

    if database:
        raise click.ClickException("Back up PostgreSQL with its own pg_dump.")
    if file.exists():
        raise click.ClickException(f"{file} already exists. Choose a new name.")
    with existing_database(data_dir) as source:
        back_up(source.engine, file)
    click.echo(f"Saved to {file}. It can unlock any seat, so keep it private.")


@click.command()
@click.option("--idle-days", required=True, type=click.IntRange(0, 36_500), metavar="N")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@data_dir_option
@database_option
def prune(idle_days: int, yes: bool, data_dir: Path, database: str | None) -> None:
    """Remove the tables, and attempts at the daily ten, that have been idle for N days."""
    from web.store.daily import DailyStore
    from web.store.rooms import RoomStore

    since = time.time() - idle_days * _DAY
    with existing_database(data_dir, database) as opened:
        store, daily = RoomStore(opened), DailyStore(opened)
        idle, attempts = store.idle_since(since), daily.count_idle(since)
        if not idle and not attempts:
            click.echo("No table has been idle for that long.")
            return
        for code, changed_at in idle.items():
            click.echo(
                f"{spaced(code)}  last used {date.fromtimestamp(changed_at)}  {_who(store, code)}"
            )
        if attempts:
            click.echo(f"Attempts at the daily ten: {attempts}. Streaks and best scores are kept.")
        count = len(idle) + attempts
        if not yes:
            click.confirm(f"Remove these for good ({count} in all)?", abort=True)
        removed = sum(store.delete_if_idle(code, since) for code in idle) + daily.delete_idle(since)
    click.echo(f"Removed {removed} of {count}.")


@click.command("move-to-postgresql")
@data_dir_option
@database_option
def move(data_dir: Path, database: str | None) -> None:
    """Copy every table from the data folder into an empty --database."""
    from web.store.copying import copy_everything
    from web.store.locks import lock_postgresql, lock_sqlite
    from web.store.opening import open_postgresql

    if not database:
        raise click.UsageError("Name the PostgreSQL database with --database.")
    # Both ends are locked against servers, so that no move is made and then left behind.
    with existing_database(data_dir) as source, closing(lock_sqlite(data_dir)):
        target = open_postgresql(database).engine
        with closing(lock_postgresql(target, join_bus=None)):
            count = copy_everything(source.engine, target)
    click.echo(f"Tables copied: {count}. The SQLite file is as it was. Now serve with --database.")


def _who(store: "RoomStore", code: str) -> str:
    try:
        return ", ".join(name.text for name in store.load(code).people.members)
    except Refusal:
        return "(unreadable)"
