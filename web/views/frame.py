"""One picture of the table, or of some of it."""

from functools import cache

from msgspec import Struct

from blackjack_core import MAX_SEATS, SeenRound
from web.views.part import Marks, Parts

SEAT_IDS = [f"seat-{place}" for place in range(MAX_SEATS)]


class Frame(Struct):
    """Its parts by element id, and the data attributes around them."""

    parts: Parts
    marks: Marks
    # How long it stays before the next frame, even on a screen that shows no motion.
    linger_ms: int = 0
    # The round that it shows, from which its cues are made.
    seen: SeenRound | None = None


@cache
def seating(others: int) -> Marks:
    """How many seats are not the viewer's, and the grid that they make on a phone."""
    rows = next(rows for rows, most in enumerate((3, 8, MAX_SEATS), 1) if others <= most)
    columns = 4 if others > 6 else 2 if others in (1, 4) else 3
    return {"others": others, "rows": rows, "columns": columns}
