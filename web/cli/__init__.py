"""The `blackjack` command."""

import sys
from importlib import import_module
from io import TextIOWrapper

import click

# Each command's module and function. Only the one that is run is imported.
_COMMANDS = {
    "backup": ("upkeep", "backup"),
    "daily": ("daily", "daily"),
    "edge": ("edge", "edge"),
    "move-to-postgresql": ("upkeep", "move"),
    "odds": ("odds", "odds"),
    "play": ("play", "play"),
    "prune": ("upkeep", "prune"),
    "serve": ("serve", "serve"),
    "tables": ("tables", "tables"),
    "verify": ("verify", "verify"),
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, function = _COMMANDS[cmd_name]
        command: click.Command = getattr(import_module(f"web.cli.{module}"), function)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ctx.help_option_names):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
def main() -> None:
    """A blackjack table for friends. With no command, it serves."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
