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

from blackjack_core import Refusal
from web.cli.options import (
    data_dir_option,
    database_option,
    public_url_option,
    setup_errors_as_one_line,
)
from web.cli.usage import Function
from web.cli.welcome import announce_tunnel, explain_coming_back, tell, welcome
from web.config import assets
from web.config.settings import Settings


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
@_option("share", is_flag=True, help="Also open a public HTTPS link, through cloudflared.")
@data_dir_option
@public_url_option("The address for invite links. It may have a path.")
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
    from web.cli.output import never_blocking

    with never_blocking():
        _run(settings, **factory_arguments)


def _run(settings: Settings, **factory_arguments: Any) -> None:
    from web import server
    from web.app import create_app
    from web.http.tunnel.cloudflared import find_program
    from web.http.tunnel.supervisor import Supervisor
    from web.store.rooms import RoomStore

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("web").setLevel(logging.INFO)
    with setup_errors_as_one_line():
        assets.require_built()
        cloudflared = find_program() if settings.share else None
    # The port comes before the database, so that a second server on a busy port touches nothing.
    listener = _listen(settings)
    settings = replace(settings, port=listener.getsockname()[1])
    with setup_errors_as_one_line():
        app = create_app(settings, **factory_arguments)
        app.move_to(None)

        def moved(url: str | None) -> None:
            app.move_to(url)
            if url:
                announce_tunnel(url)
                with suppress(Refusal):  # The log says why.
                    if RoomStore(app.database).last_played():
                        explain_coming_back(settings)

        local_url = app.addresses.direct_url()
        tunnel = Supervisor(cloudflared, moved, tell, local_url) if cloudflared else None
        is_whole = server.run(app, listener, lambda: welcome(app.addresses), tunnel)
    tell("Stopped. Every table is saved.")
    if not is_whole:
        tell("The latest moves are still in the -wal file, so a copy needs that too.")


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
