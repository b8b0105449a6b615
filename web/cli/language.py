"""The language of the commands that play in a terminal."""

import locale
import os
import re

import click

from web.config import assets
from web.config.settings import SetupError
from web.text.i18n import LANGUAGES


def _locale_language() -> str:
    """gettext's variables in gettext's order. Windows sets none, and says "Korean_Korea"."""
    variables = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, variables), None) or locale.getlocale()[0] or ""
    return "ko" if re.match(r"ko(rean)?(?![a-z])", name.lower()) else "en"


def _with_its_catalogue(_context: click.Context, _option: click.Parameter, language: str) -> str:
    if language != "en":
        try:
            assets.require_built()
        except SetupError as error:
            raise click.ClickException(str(error)) from None
    return language


language_option = click.option(
    "--lang",
    type=click.Choice(list(LANGUAGES), case_sensitive=False),
    default=_locale_language,
    show_default="the locale's",
    callback=_with_its_catalogue,
)
