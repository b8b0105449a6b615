"""One picture of the table."""

from functools import cache

from msgspec import Struct

from blackjack_core import MAX_SEATS
from web.views.controls import BetView
from web.views.door import JoinView
from web.views.part import Marks, Parts

SEAT_IDS = [f"seat-{place}" for place in range(MAX_SEATS)]
_REFRESH_SECONDS, _SLOW_REFRESH_SECONDS = 5, 16


class Frame(Struct):
    """Its parts by element id, and the data attributes around them."""

    parts: Parts
    marks: Marks
    # How long it stays before the next frame, even on a screen that shows no motion.
    linger_ms: int = 0

    @property
    def refresh_seconds(self) -> int | None:
        """How soon a page with no script reloads itself. It must not lose what is half typed."""
        mine = self.parts.get("controls")
        if isinstance(mine, JoinView):
            return None
        if not isinstance(mine, BetView) or mine.has_bet or mine.is_sitting_out:
            return _REFRESH_SECONDS
        # A match deals to those who do not bet too, and they must see their cards in time.
        return None if self.marks["game"] == "open" else _SLOW_REFRESH_SECONDS


@cache
def seating(others: int) -> Marks:
    """How many seats are not the viewer's, and the grid that they make on a phone."""
    rows = next(rows for rows, most in enumerate((3, 8, MAX_SEATS), 1) if others <= most)
    columns = 4 if others > 6 else 2 if others in (1, 4) else 3
    return {"others": others, "rows": rows, "columns": columns}
