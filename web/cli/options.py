"""What the commands have in common."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import platformdirs

from blackjack_core import PRESETS, Refusal
from web.config.settings import SetupError
from web.text.refusals import explain


def read_database_url(typed: str) -> str:
    if not re.match(r"postgres(ql)?(\+psycopg)?://", typed):
        raise ValueError("give a postgresql:// address, or leave it out to use SQLite")
    return typed


database_option = click.option(
    "--database",
    envvar="BLACKJACK_DATABASE",
    show_envvar=True,
    type=read_database_url,
    metavar="URL",
    help="A PostgreSQL database, in place of the data folder's SQLite file.",
)

rules_option = click.option(
    "--rules",
    type=click.Choice(list(PRESETS), case_sensitive=False),
    default="classic",
    show_default=True,
    callback=lambda _context, _option, preset: PRESETS[preset],
)

data_dir_option = click.option(
    "--data-dir",
    envvar="BLACKJACK_DATA_DIR",
    show_envvar=True,
    type=click.Path(file_okay=False, path_type=Path),
    default=platformdirs.user_data_path("blackjack", appauthor=False),
    show_default=True,
    callback=lambda _context, _option, path: path.expanduser(),
    help="Where tables are kept.",
)


@contextmanager
def setup_errors_as_one_line() -> Iterator[None]:
    from sqlalchemy.exc import DBAPIError

    try:
        yield
    except Refusal as refusal:
        raise click.ClickException(explain(refusal)) from None
    except DBAPIError as error:
        cause = str(error.orig).splitlines()[0]
        raise click.ClickException(f"Cannot use the database: {cause}") from None
    except ModuleNotFoundError as error:
        advice = "Install the cluster extra: pip install '.[cluster]'"
        raise click.ClickException(f"{error.name} is missing. {advice}") from None
    except (SetupError, OSError) as error:
        raise click.ClickException(str(error)) from None


@contextmanager
def refusals_as_usage_errors() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise click.UsageError(explain(refusal)) from None
