"""`blackjack daily`."""

import time
from datetime import date

import click

from blackjack_core.daily import day_at
from web.cli.language import language_option
from web.cli.terminal.daily import play_day
from web.text.i18n import _, speaking


@click.command()
@click.option("--date", "typed", metavar="YYYY-MM-DD", help="An earlier day, to play it again.")
@language_option
def daily(typed: str | None, lang: str) -> None:
    """Play today's ten hands, which are the same for everyone."""
    today = day_at(time.time())
    with speaking(lang):
        day = today if typed is None else _read_day(typed, today)
        print(_("The daily ten of %(date)s. Decisions score, and luck does not.", date=day))
        try:
            play_day(day)
        except (EOFError, KeyboardInterrupt):
            print()
            print(_("Thanks for playing."))


def _read_day(typed: str, today: date) -> date:
    try:
        day = date.fromisoformat(typed.strip())
    except ValueError:
        cause = _("“%(typed)s” is not a date. Write it like %(today)s.", typed=typed, today=today)
        raise click.UsageError(cause) from None
    if day > today:
        raise click.UsageError(
            _("%(date)s has not come yet. In UTC, today is %(today)s.", date=day, today=today)
        )
    return day
