"""`blackjack play`."""

from typing import Any

import click

from blackjack_core import Rules, Shoe, read_cards
from web.cli.language import language_option
from web.cli.rule_options import chosen_values, rule_options
from web.cli.terminal.game import play_game, shuffled
from web.cli.usage import refusals_as_usage_errors
from web.rooms.rules_form import with_values
from web.text.i18n import _, speaking


@click.command()
@rule_options("play")
@language_option
@click.option("--cards", default="", help='The top of the first shoe, such as "2H 7C 3D".')
def play(lang: str, cards: str, preset: Rules, **house_rules: Any) -> None:
    """Play in this terminal, with no server."""
    with speaking(lang):
        with refusals_as_usage_errors():
            # One keyboard cannot keep secrets, so there are no twists.
            rules = with_values(preset, {**chosen_values(preset, house_rules), "twists": False})
            shoe = shuffled(Shoe.of(rules.decks)).stacked(read_cards(cards))
        try:
            play_game(rules, shoe)
        except (EOFError, KeyboardInterrupt):
            print()
        print(_("Thanks for playing."))
