"""The daily ten in words, for the pages and the terminal alike."""

from collections.abc import Iterable
from datetime import date

from blackjack_core.daily import FULL_SCORE, Score, Square
from web.text.game import amount
from web.text.i18n import _

_SQUARES = {Square.GREEN: "🟩", Square.YELLOW: "🟨", Square.RED: "🟥"}


def squares(row: Iterable[Square]) -> str:
    return "".join(_SQUARES[square] for square in row)


def share_text(day: date, score: Score) -> str:
    """For a group chat. It names no card and no move, so it spoils nobody's attempt."""
    title = _("Blackjack’s daily ten, %(date)s", date=day.isoformat())
    return f"{title}\n{amount(score.total)} / {amount(FULL_SCORE)}\n{squares(score.squares)}"
