"""`blackjack edge`."""

import json
from typing import Any

import click

from blackjack_core import Rules, SideBet
from web.cli.rule_options import odds_options, rules_for_odds
from web.cli.usage import refusals_as_usage_errors
from web.rooms.house_rules import in_brief
from web.text.game import edge_words


@click.command()
@odds_options("edge")
@click.option("--json", "as_json", is_flag=True, help="One object, from each bet to its value.")
def edge(as_json: bool, preset: Rules, **house_rules: Any) -> None:
    """The whole game's expected profit per unit bet, with best play from a full shoe."""
    from blackjack_core.odds import side_bet_value, whole_game_value

    with refusals_as_usage_errors():
        rules = rules_for_odds(preset, house_rules)
    shown = (on for on in SideBet if as_json or on in rules.side_bets)
    values = {"main": whole_game_value(rules)}
    values |= {on.value: float(side_bet_value(on, rules.decks)) for on in shown}
    if as_json:
        click.echo(json.dumps(values))
        return
    for bet, value in values.items():
        click.echo(f"{bet:<15}{value:+.6f}")
    click.echo(f"\n{edge_words(values['main'])}")
    click.echo(" · ".join(in_brief(rules)))
