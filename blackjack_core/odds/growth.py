"""Every hand that one hand can grow into, a row each. No shoe comes into it."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from blackjack_core.hand import BEST_TOTAL, Hand
from blackjack_core.odds.counts import (
    KINDS,
    POINTS,
    Counts,
    Flags,
    as_numbers,
    count,
    one_card_on,
    totals,
)

BUST_ROW = -1


@dataclass(frozen=True, eq=False)
class Growth:
    """Row 0 is the hand itself, and the rows that add fewer points come first."""

    hand: Hand
    # The cards that each row has drawn.
    drawn: Counts
    # The row that each next card leads to, or `BUST_ROW`.
    after: Counts

    @classmethod
    def of(cls, hand: Hand) -> "Growth":
        return cls(hand, *_draws(BEST_TOTAL - hand.readings[0]))

    @cached_property
    def totals(self) -> Counts:
        return totals(self.hand, self.drawn)[0]

    @cached_property
    def levels(self) -> list[Counts]:
        """The rows, in groups that add the same points. A card always leads to a later group."""
        return np.split(
            np.arange(len(self.drawn)), np.flatnonzero(np.diff(self.drawn @ POINTS)) + 1
        )

    def reached(self, draws_on: Flags) -> Flags:
        """The rows that a player comes to by taking a card on these."""
        found: Flags = np.arange(len(self.drawn) + 1) == 0  # One more, for `BUST_ROW`.
        for rows in self.levels:
            found[self.after[rows[found[rows] & draws_on[rows]]]] = True
        return found[:-1]

    def only(self, rows: Flags) -> "Growth":
        """A card that leads to any other row must never be taken."""
        new_rows = np.append(np.where(rows, np.cumsum(rows) - 1, BUST_ROW), BUST_ROW)
        return Growth(self.hand, self.drawn[rows], new_rows[self.after[rows]])


@cache
def _draws(room: int) -> tuple[Counts, Counts]:
    """Every set of cards that fits in so many points, and where one more card leads."""
    drawn = np.concatenate([_making(points) for points in range(room + 1)])
    numbers, grown = as_numbers(drawn), one_card_on(drawn)
    in_order = np.argsort(numbers)
    places = np.searchsorted(numbers[in_order], as_numbers(grown)).clip(max=len(drawn) - 1)
    after = np.where(grown @ POINTS <= room, in_order[places], BUST_ROW)
    return drawn, after.reshape(-1, len(KINDS))


@cache
def _making(points: int) -> Counts:
    """Every set of cards with exactly these points."""
    if not points:
        return count([])[None]
    fewer = range(max(points - len(KINDS), 0), points)
    grown = one_card_on(np.concatenate([*map(_making, fewer)]))
    grown = grown[grown @ POINTS == points]
    distinct: Counts = grown[np.unique(as_numbers(grown), return_index=True)[1]]
    return distinct
