"""The `blackjack` command."""

import sys
from io import TextIOWrapper

import click

from web.cli.edge import edge
from web.cli.odds import odds
from web.cli.play import play
from web.cli.serve import serve
from web.cli.tables import tables
from web.cli.upkeep import backup, move, prune
from web.cli.verify import verify


class _ServeByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ctx.help_option_names):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(
    cls=_ServeByDefault,
    commands=[serve, play, odds, edge, verify, tables, backup, prune, move],
    context_settings={"help_option_names": ["-h", "--help"]},
)
def main() -> None:
    """A blackjack table for friends. With no command, it serves."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
