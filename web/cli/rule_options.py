"""House rules as a command's options, from the table in `web/rooms/house_rules.py`."""

from collections.abc import Callable, Mapping
from typing import Any

import click

from blackjack_core import PRESETS, Move, Rules, Stakes
from blackjack_core.rules import DECKS_TO_SPLIT, SEAT_COUNTS
from web.cli.usage import Function
from web.rooms.house_rules import HOUSE_RULES
from web.rooms.rule_kinds import HouseRule, Pick, Switch
from web.rooms.rules_form import with_values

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


def odds_options(command: str) -> Callable[[Function], Function]:
    """Those of `rule_options` and `--no-surrender`, to be read by `rules_for_odds`."""
    no_surrender = click.option("--no-surrender", is_flag=True, default=None, help="No surrender.")
    return lambda function: rule_options(command)(no_surrender(function))


def rules_for_odds(preset: Rules, options: Mapping[str, Any]) -> Rules:
    """What the chosen rules cannot go with is left out, as it would be at a table."""
    values, moves = chosen_values(preset, options), preset.moves.casino
    if values.get("decks", preset.decks) < DECKS_TO_SPLIT:
        moves -= {Move.SPLIT}
        values |= {"lasting_shoe": False, "side_bets": frozenset()}
    if values.get("natural_pays", preset.natural_pays) is not preset.natural_pays:
        values["stakes"] = Stakes()  # A single chip could not be paid 3:2.
    if options["no_surrender"] or options["no_peek"]:
        moves -= {Move.SURRENDER}
    return with_values(preset, values | {"moves.casino": moves, "seats": min(SEAT_COUNTS)})


def chosen_values(preset: Rules, options: Mapping[str, Any]) -> dict[str, Any]:
    """The values of the rules that were given, by their paths."""
    given = {name.replace("_", "-"): text for name, text in options.items() if text is not None}
    rules = (rule for rule in HOUSE_RULES if rule.field in given)
    return {rule.path: rule.read(given, preset) for rule in rules}


def _option(rule: HouseRule) -> Callable[[Function], Function]:
    names = f"--{rule.flag or rule.field}", rule.field.replace("-", "_")
    if isinstance(rule, Switch):
        return click.option(*names, is_flag=True, default=None, help=f"{rule.label}.")
    in_place = f"{rule.label}, in place of the preset's."
    if isinstance(rule, Pick):
        choices = click.Choice([rule.text(value) for value in rule.options], case_sensitive=False)
        return click.option(*names, type=choices, help=in_place)
    return click.option(*names, metavar="N", help=in_place)
