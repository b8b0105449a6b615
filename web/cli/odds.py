"""`blackjack odds`."""

import json
import re
from dataclasses import replace

import click

from blackjack_core import Card, Hand, Move, Rules, read_cards
from blackjack_core.rules import DECK_COUNTS, DECKS_TO_SPLIT
from web.cli.options import refusals_as_usage_errors, rules_option
from web.text.keyboard import as_latin_keys


def _read_ranks(typed: str) -> tuple[Card, ...]:
    """Suits make no difference to the odds, so they may be left out."""
    return read_cards(re.sub(r"(?<![^\s,])(10|[2-9atjqk])(?![^\s,])", r"\1s", as_latin_keys(typed)))


@click.command()
@click.argument("hand", nargs=-1, required=True)
@click.option("--up", required=True, metavar="CARD", help="The dealer's face-up card.")
@rules_option
@click.option("--decks", type=click.Choice(DECK_COUNTS), help="In place of the preset's.")
@click.option("--h17", is_flag=True, help="The dealer hits soft 17.")
@click.option("--seen", default="", metavar="CARDS", help="Other cards that are face up.")
@click.option("--json", "as_json", is_flag=True, help="One object, from each move to its value.")
def odds(
    hand: tuple[str, ...],
    up: str,
    rules: Rules,
    decks: int | None,
    h17: bool,
    seen: str,
    as_json: bool,
) -> None:
    """The expected profit of each move on HAND, such as "T 6", per unit bet."""
    from blackjack_core.odds import Position

    decks = decks or rules.decks
    moves = rules.casino_moves - ({Move.SPLIT} if decks < DECKS_TO_SPLIT else set())
    with refusals_as_usage_errors():
        rules = replace(rules, decks=decks, dealer_hits_soft_17=h17, casino_moves=moves)
        if len(shown := _read_ranks(up)) != 1:
            raise click.UsageError("--up takes one card.")
        found = Position(
            rules, Hand(_read_ranks(" ".join(hand))), shown[0], _read_ranks(seen)
        ).odds()
    if as_json:
        click.echo(json.dumps({move.value: value for move, value in found.values.items()}))
        return
    for move in sorted(found.values, key=found.cost_of):
        click.echo(f"{move.value:<10}{found.values[move]:+.6f}{'  best' * (move is found.best)}")
    click.echo(f"\nA hit busts {found.bust_chance:.1%} of the time.")
    click.echo(f"The dealer busts {found.dealer_bust_chance:.1%} of the time.")
