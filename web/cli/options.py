"""What the commands that serve or open tables have in common."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import platformdirs

from blackjack_core import Refusal
from web.cli.usage import Function
from web.config.settings import SetupError
from web.text.reasons import WebReason
from web.text.refusals import explain

DEFAULT_DATA_DIR = platformdirs.user_data_path("blackjack", appauthor=False)
_OUR_PATHS = {"t", "w", "tv", "static", "socket.io", "deleted", "edge", "learn", "practice"}
_SITE = re.compile(
    r"(?P<scheme>https?)://(?P<host>[\w.-]+|\[[\da-f:]+\])(?P<port>:\d+)?"
    r"(?P<path>(/[a-z\d_~-][a-z\d._~-]*)*)/?",
    re.IGNORECASE,
)


def read_database_url(typed: str) -> str:
    if not re.match(r"postgres(ql)?(\+psycopg)?://", typed):
        raise ValueError("give a postgresql:// address, or leave it out to use SQLite")
    return typed


def _read_site(typed: str) -> str:
    """As a browser would write it, since origins are compared with it."""
    site = _SITE.fullmatch(typed.strip())
    if not site:
        raise ValueError("give an address such as https://example.com or https://example.com/cards")
    scheme, host, port, path = site["scheme"].lower(), site["host"], site["port"], site["path"]
    # A proxy may take the path off or leave it on, and these could not be told from our own.
    if _OUR_PATHS.intersection(path.split("/")[1:2]):
        raise ValueError(f"the game has pages of its own at {path}: choose another path")
    port = "" if (scheme, port) in (("http", ":80"), ("https", ":443")) else port or ""
    return f"{scheme}://{host.encode('idna').decode().lower()}{port}{path}"


def public_url_option(purpose: str) -> Callable[[Function], Function]:
    return click.option(
        "--public-url",
        envvar="BLACKJACK_PUBLIC_URL",
        show_envvar=True,
        type=_read_site,
        metavar="URL",
        help=purpose,
    )


database_option = click.option(
    "--database",
    envvar="BLACKJACK_DATABASE",
    show_envvar=True,
    type=read_database_url,
    metavar="URL",
    help="A PostgreSQL database, in place of the data folder's SQLite file.",
)

data_dir_option = click.option(
    "--data-dir",
    envvar="BLACKJACK_DATA_DIR",
    show_envvar=True,
    type=click.Path(file_okay=False, path_type=Path),
    default=DEFAULT_DATA_DIR,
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
        from web.store.database import reason_for

        cause = str(error.orig).splitlines()[0]
        if reason_for(error) is WebReason.STORE_DAMAGED:
            cause += ". It is damaged, and has been left as it is. Restore a backup."
        raise click.ClickException(f"Cannot use the database: {cause}") from None
    except ModuleNotFoundError as error:
        advice = "Install the cluster extra: pip install '.[cluster]'"
        raise click.ClickException(f"{error.name} is missing. {advice}") from None
    except (SetupError, OSError) as error:
        raise click.ClickException(str(error)) from None
