"""What the commands have in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import platformdirs

from blackjack_core import PRESETS, Refusal
from web.wording.refusals import explain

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
def storage_errors_as_one_line() -> Iterator[None]:
    from sqlalchemy.exc import DBAPIError

    from web.store.database import NewerDatabaseError

    try:
        yield
    except Refusal as refusal:
        raise click.ClickException(explain(refusal)) from None
    except DBAPIError as error:
        raise click.ClickException(f"Cannot use the database: {error.orig}") from None
    except (NewerDatabaseError, OSError) as error:
        raise click.ClickException(str(error)) from None


@contextmanager
def refusals_as_usage_errors() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise click.UsageError(explain(refusal)) from None
