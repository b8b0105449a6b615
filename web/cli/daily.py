"""`blackjack daily`."""

import re
import time
from contextlib import suppress
from datetime import date, datetime, timedelta
from unicodedata import normalize

import click

from blackjack_core.daily import day_at
from web.cli.language import language_option
from web.cli.terminal.daily import play_day
from web.text.i18n import _, speaking

_DAYS_AGO = {"today": 0, "오늘": 0, "yesterday": 1, "어제": 1}
# The year comes first or the month is a word, since 01/02/2027 is two different days.
_FORMS = ("%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")


@click.command()
@click.option("--date", "typed", metavar="YYYY-MM-DD", help="An earlier day, to play it again.")
@language_option
def daily(typed: str | None, lang: str) -> None:
    """Play today's ten hands, which are the same for everyone."""
    today = day_at(time.time())
    with speaking(lang):
        day = today if typed is None else read_day(typed, today)
        print(_("The daily ten of %(date)s. Decisions score, and luck does not.", date=day))
        try:
            play_day(day)
        except (EOFError, KeyboardInterrupt):
            print()
            print(_("Thanks for playing."))


def read_day(typed: str, today: date) -> date:
    try:
        day = _date_in(normalize("NFKC", typed).strip().lower(), today)
    except ValueError:
        cause = _("“%(typed)s” is not a date. Write it like %(today)s.", typed=typed, today=today)
        raise click.UsageError(cause) from None
    if day > today:
        raise click.UsageError(
            _("%(date)s has not come yet. In UTC, today is %(today)s.", date=day, today=today)
        )
    return day


def _date_in(text: str, today: date) -> date:
    if text in _DAYS_AGO:
        return today - timedelta(days=_DAYS_AGO[text])
    words = re.sub(r"[\W년월일]+|(?<=\d)(st|nd|rd|th)", " ", text).strip()
    for form in _FORMS:
        with suppress(ValueError):
            return datetime.strptime(words, form).date()
    return date.fromisoformat(text)
