"""What `blackjack serve` tells its host."""

import shlex
import shutil
import subprocess
import sys
from io import StringIO
from pathlib import Path

import click
import segno

from web.cli.options import DEFAULT_DATA_DIR
from web.config.settings import Settings
from web.http.addresses import Addresses, Reach, reach_of

_WHO = {
    Reach.COMPUTER: "Only this computer can reach that address.",
    Reach.NETWORK: "Anyone on this Wi-Fi or network can reach that address.",
    Reach.ANYONE: "Anyone on the internet can reach that address.",
}
_HOW_TO_WIDEN = {
    Reach.COMPUTER: "For friends, join a network and leave out --host, or add --share.",
    Reach.NETWORK: "For friends elsewhere, add --share.",
    Reach.ANYONE: "",
}
# From the 256 colours, which a terminal's theme leaves alone.
_WHITE, _BLACK = 231, 16


def tell(words: str) -> None:
    click.echo(words)


def welcome(addresses: Addresses) -> None:
    settings, url = addresses.settings, addresses.best_url()
    reach = reach_of(url)
    tell(f"\nBlackjack is open at {url}")
    tell(f"{_WHO[reach]} {'' if settings.share else _HOW_TO_WIDEN[reach]}".strip())
    if reach is not Reach.COMPUTER and not settings.share:
        tell("Open it, create a table and send the link.\n")
        _draw_qr_code(url)
    if not settings.public_url and (others := addresses.on_networks()[1:]):
        tell("\nIf phones cannot connect, open one of these in its place:")
        for each in others:
            tell(f"  {addresses.url_at(each.address)}  ({each.adapter})")
    tell(f"\nTables are kept in {'PostgreSQL' if settings.database else settings.data_dir}.")
    tell(f"`{_tables_command(settings)}` gets a host back into theirs. Ctrl-C stops the server.")
    if settings.share:
        tell("\nAsking Cloudflare for a public link...")


def announce_tunnel(url: str) -> None:
    tell(f"\nThe public link is {url}")
    tell("Open it, create a table and send the table's link.\n")
    _draw_qr_code(url)
    tell(
        "\nAnyone on the internet who has it can start a table, and join one whose link they have."
        "\nOnly this game is opened, until you stop it. Its traffic passes through Cloudflare."
    )


def explain_coming_back(settings: Settings) -> None:
    tell(
        "\nThis address is new, and any earlier public link is dead. To go on with a table, run"
        f"\n  {_tables_command(settings)}"
        "\nand open its link. Send your friends the new invitation. They pick their names, and you"
        "\nlet them all in at once."
    )


def _draw_qr_code(url: str) -> None:
    """Its blocks are the light modules, so they are given their colours whatever the terminal's."""
    drawing = StringIO()
    segno.make(url, micro=False).terminal(out=drawing, compact=True, border=3)
    for line in drawing.getvalue().splitlines():
        tell(click.style(line, fg=_WHITE, bg=_BLACK))


def _tables_command(settings: Settings) -> str:
    """As this host can run it: under `make`, `uvx` or `pipx run`, it is not on their path."""
    ours = shutil.which("blackjack", path=Path(sys.executable).parent)
    words = [ours or "blackjack", "tables"]
    if settings.data_dir != DEFAULT_DATA_DIR and not settings.database:
        words += ["--data-dir", str(settings.data_dir)]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
