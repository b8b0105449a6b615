"""`blackjack serve`. The web stack is imported late, so that other commands start quickly."""

import errno
import logging
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Any

import click
import segno

from blackjack_core import Refusal
from web.cli.options import (
    Function,
    data_dir_option,
    database_option,
    public_url_option,
    setup_errors_as_one_line,
)
from web.config.settings import Settings
from web.http.addresses import http_url, shared_url


def _read_networks(typed: str) -> tuple[IPv4Network | IPv6Network, ...]:
    return tuple(ip_network(word, strict=False) for word in typed.replace(",", " ").split())


def _option(name: str, **details: Any) -> Callable[[Function], Function]:
    variable = "BLACKJACK_" + name.upper().replace("-", "_")
    return click.option(
        f"--{name}", envvar=variable, show_envvar=True, show_default=True, **details
    )


@click.command()
@_option("host", default=Settings.host, help="The address to listen on.")
@_option("port", default=Settings.port, type=click.IntRange(0, 65535), help="0 picks a free one.")
@data_dir_option
@public_url_option("The address for invite links.")
@_option(
    "trusted-proxies",
    type=_read_networks,
    metavar="ADDRESSES",
    help="Proxies whose X-Forwarded-For is believed, separated by commas.",
)
@database_option
@_option("redis", metavar="URL", help="Lets several processes serve one --database.")
@_option("metrics", is_flag=True, help="Serve Prometheus metrics at /metrics.")
def serve(**chosen: Any) -> None:
    """Start the server, and print the address to share."""
    # The key is not an option, because other users of a machine can read a command line.
    chosen["secret_key"] = os.environ.get("BLACKJACK_SECRET_KEY") or None
    with setup_errors_as_one_line():
        settings = Settings(**{name: value for name, value in chosen.items() if value is not None})
    start(settings)


def start(settings: Settings, **factory_arguments: Any) -> None:
    from web import server
    from web.app import create_app

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("web").setLevel(logging.INFO)
    # The port comes before the database, so that a second server on a busy port touches nothing.
    listener = _listen(settings)
    settings = replace(settings, port=listener.getsockname()[1])
    with setup_errors_as_one_line():
        app = create_app(settings, **factory_arguments)
        with suppress(Refusal):  # The log says why. Players are told when they try a move.
            app.database.set_address(shared_url(settings) or _local_url(settings))
        is_whole = server.run(app, listener, ready=lambda: _welcome(settings))
    with suppress(OSError):  # The terminal may have been closed.
        click.echo("Stopped. Every table is saved.")
        if not is_whole:
            click.echo("The latest moves are still in the -wal file, so a copy needs that too.")


def _local_url(settings: Settings) -> str:
    host = "localhost" if settings.host in ("0.0.0.0", "::") else settings.host
    return http_url(host, settings.port)


def _listen(settings: Settings) -> socket.socket:
    from web import server

    try:
        return server.listen(settings.host, settings.port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {settings.port} is in use. Choose another with --port."
        else:
            message = f"Cannot listen on {settings.host} port {settings.port}: {error.strerror}"
        raise click.ClickException(message) from None


def _welcome(settings: Settings) -> None:
    url = shared_url(settings)
    if url:
        click.echo(f"\nBlackjack is open at {url}\nOpen it, create a table and send the link.\n")
        segno.make(url, micro=False).terminal(compact=True, border=2)
    else:
        click.echo(f"\nBlackjack is open at {_local_url(settings)}")
        click.echo("Only this machine can reach it.")
    place = "PostgreSQL" if settings.database else settings.data_dir
    click.echo(f"\nTables are kept in {place}.")
    click.echo("`blackjack tables` gets a host back into theirs. Ctrl-C stops the server.")
