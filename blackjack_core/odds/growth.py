"""Every hand that one hand can grow into, a row each. No shoe comes into it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise

import numpy as np

from blackjack_core.cards import Card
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

    # The cards that each row has drawn, and the hand's total with them.
    drawn: Counts
    totals: Counts
    # The row that each next card leads to, or `BUST_ROW`.
    after: Counts

    @staticmethod
    def of(hand: Hand) -> "Growth":
        return _growth(hand.readings[0], hand.has_ace)

    @cached_property
    def busts(self) -> Flags:
        busts: Flags = self.after == BUST_ROW
        return busts

    @cached_property
    def levels(self) -> list[slice]:
        """The rows, in groups that add the same points. A card always leads to a later group."""
        starts = np.flatnonzero(np.diff(self.drawn @ POINTS)) + 1
        return [slice(*ends) for ends in pairwise([0, *starts.tolist(), len(self.drawn)])]

    def row_after(self, cards: Iterable[Card]) -> int:
        """The row that has drawn these cards, which must not bust the hand."""
        row = 0
        for card in cards:
            row = int(self.after[row, card.rank.points - 1])
        return row

    def reached(self, draws_on: Flags) -> Flags:
        """The rows that a player comes to by taking a card on these."""
        found: Flags = np.arange(len(self.drawn) + 1) == 0  # One more, for `BUST_ROW`.
        for rows in self.levels:
            found[self.after[rows][found[rows] & draws_on[rows]]] = True
        return found[:-1]

    def only(self, rows: Flags) -> "Growth":
        """A card that leads to any other row must never be taken."""
        new_rows = np.append(np.where(rows, np.cumsum(rows) - 1, BUST_ROW), BUST_ROW)
        return Growth(self.drawn[rows], self.totals[rows], new_rows[self.after[rows]])


@cache
def _growth(points: int, has_ace: bool) -> Growth:
    drawn, after = _draws(BEST_TOTAL - points)
    return Growth(drawn, totals(points, has_ace, drawn)[0], after)


@cache
def _draws(room: int) -> tuple[Counts, Counts]:
    """Every set of cards that fits in so many points, and where one more card leads."""
    drawn = np.concatenate([_making(points) for points in range(room + 1)])
    numbers = as_numbers(drawn)
    grown = numbers[:, None] + as_numbers(one_card_on(drawn[:1]))
    in_order = np.argsort(numbers)
    places = np.searchsorted(numbers[in_order], grown).clip(max=len(drawn) - 1)
    fits = (drawn @ POINTS)[:, None] + POINTS <= room
    return drawn, np.where(fits, in_order[places], BUST_ROW)


@cache
def _making(points: int) -> Counts:
    """Every set of cards with exactly these points."""
    if not points:
        return count([])[None]
    # Each set is made once, by adding a card that is at least as high as any before it.
    fewer = ((kind, _making(points - kind - 1)) for kind in range(min(points, len(KINDS))))
    return np.concatenate(
        [sets[~sets[:, kind + 1 :].any(axis=1)] + count([KINDS[kind]]) for kind, sets in fewer]
    )
