"""House rules as a command's options, from the table in `web/rooms/house_rules.py`."""

from collections.abc import Callable, Mapping
from typing import Any

import click

from blackjack_core import PRESETS, Rules
from web.cli.options import Function
from web.rooms.house_rules import HOUSE_RULES
from web.rooms.rule_kinds import HouseRule, Pick, Switch

_preset_option = click.option(
    "--rules",
    "preset",
    type=click.Choice(list(PRESETS), case_sensitive=False),
    default="classic",
    show_default=True,
    callback=lambda _context, _option, preset: PRESETS[preset],
)


def rule_options(command: str) -> Callable[[Function], Function]:
    """Adds `--rules`, which the function gets as `preset`, and the command's house rules."""

    def add_options(function: Function) -> Function:
        for rule in reversed(HOUSE_RULES):
            if command in rule.commands:
                function = _option(rule)(function)
        return _preset_option(function)

    return add_options


def chosen_values(preset: Rules, options: Mapping[str, Any]) -> dict[str, Any]:
    """The values of the rules that were given, by their paths."""
    given = {name.replace("_", "-"): text for name, text in options.items() if text is not None}
    rules = (rule for rule in HOUSE_RULES if rule.field in given)
    return {rule.path: rule.read(given, rule.of(preset)) for rule in rules}


def _option(rule: HouseRule) -> Callable[[Function], Function]:
    if isinstance(rule, Switch):
        return click.option(f"--{rule.field}", is_flag=True, default=None, help=f"{rule.label}.")
    in_place = f"{rule.label}, in place of the preset's."
    if isinstance(rule, Pick):
        choices = click.Choice([rule.text(value) for value in rule.options], case_sensitive=False)
        return click.option(f"--{rule.field}", type=choices, help=in_place)
    return click.option(f"--{rule.field}", metavar="N", help=in_place)
