"""`blackjack play`."""

import locale
import os
import re
from typing import Any

import click

from blackjack_core import Rules, Shoe, read_cards
from web.cli.rule_options import chosen_values, rule_options
from web.cli.terminal.game import play_game, shuffled
from web.cli.usage import refusals_as_usage_errors
from web.config import assets
from web.config.settings import SetupError
from web.rooms.rules_form import with_values
from web.text.i18n import LANGUAGES, _, speaking


def _locale_language() -> str:
    """gettext's variables in gettext's order. Windows sets none, and says "Korean_Korea"."""
    variables = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, variables), None) or locale.getlocale()[0] or ""
    return "ko" if re.match(r"ko(rean)?(?![a-z])", name.lower()) else "en"


@click.command()
@rule_options("play")
@click.option(
    "--lang",
    type=click.Choice(list(LANGUAGES), case_sensitive=False),
    default=_locale_language,
    show_default="the locale's",
)
@click.option("--cards", default="", help='The top of the first shoe, such as "2H 7C 3D".')
def play(lang: str, cards: str, preset: Rules, **house_rules: Any) -> None:
    """Play in this terminal, with no server."""
    if lang != "en":
        try:
            assets.require_built()
        except SetupError as error:
            raise click.ClickException(str(error)) from None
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
