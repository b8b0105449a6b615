"""What a hand is worth, worked back from 21 over every hand that it can grow into.

Values here count only the deals in which the dealer has no natural, and are not yet divided by
the chance of that. This keeps them exact under a peek with no special case for the hole card.
"""

from functools import cache, cached_property

import numpy as np

from blackjack_core.hand import BEST_TOTAL, Hand
from blackjack_core.odds.counts import (
    KINDS,
    POINTS,
    Counts,
    Floats,
    as_numbers,
    count,
    one_card_on,
    totals,
)
from blackjack_core.odds.dealer import BUST, NATURAL, TOTALS, DealerEndings


class Draws:
    """Every set of cards that fits in so many points, the smallest first."""

    def __init__(self, room: int) -> None:
        levels = [count([])[None]]
        for points in range(1, room + 1):
            grown = one_card_on(np.concatenate(levels[-len(KINDS) :]))
            grown = grown[grown @ POINTS == points]
            levels.append(grown[np.unique(as_numbers(grown), return_index=True)[1]])
        self.counts = np.concatenate(levels)
        self.levels = np.split(np.arange(len(self.counts)), np.cumsum([*map(len, levels)])[:-1])
        row_of = {number: row for row, number in enumerate(as_numbers(self.counts).tolist())}
        # The row that each next card leads to, or -1 for a bust.
        after = [row_of.get(number, -1) for number in as_numbers(one_card_on(self.counts)).tolist()]
        self.after = np.array(after).reshape(-1, len(KINDS))


_draws = cache(Draws)


class HandValues:
    """Row 0 of each array is the hand itself, and `second_cards` are the rows one card on."""

    def __init__(self, hand: Hand, unseen: Counts, dealer: DealerEndings) -> None:
        self._draws = _draws(BEST_TOTAL - hand.readings[0])
        self._totals, _is_soft = totals(hand, self._draws.counts)
        self._natural_makers = dealer.natural_makers
        self._shoes = np.maximum(unseen - self._draws.counts, 0)
        self.dealer = dealer.chances(self._shoes)
        self.next_card = self._shoes / self._shoes.sum(axis=1, keepdims=True)
        self.second_cards = self._draws.after[0]

    @cached_property
    def stand(self) -> Floats:
        against_totals = np.sign(self._totals[:, None] - TOTALS) * self.dealer[:, :BUST]
        values: Floats = against_totals.sum(axis=1) + self.dealer[:, BUST]
        return values

    @cached_property
    def double(self) -> Floats:
        return 2 * self._one_card(self.stand, np.arange(len(self.stand)))

    @cached_property
    def hit(self) -> Floats:
        """One card, and then always the better of hitting and standing."""
        hit, best = np.empty_like(self.stand), self.stand.copy()
        for rows in reversed(self._draws.levels):
            hit[rows] = self._one_card(best, rows)
            may_hit = rows[self._totals[rows] < BEST_TOTAL]
            best[may_hit] = np.maximum(hit[may_hit], self.stand[may_hit])
        return hit

    @property
    def no_natural(self) -> float:
        return float(1 - self.dealer[0, NATURAL])

    def bust_chance(self) -> float:
        """Of the next card, and again only in deals with no dealer natural."""
        return abs(float(self._one_card(np.zeros_like(self.stand), np.arange(1))[0]))

    def _one_card(self, then: Floats, rows: Counts) -> Floats:
        after = self._draws.after[rows]
        outcomes = np.where(after < 0, self._bust[rows], then[after])
        values: Floats = (self.next_card[rows] * outcomes).sum(axis=1)
        return values

    @cached_property
    def _bust(self) -> Floats:
        """A lost bet, times the chance of no dealer natural once each kind of card has gone."""
        makers = (self._shoes @ self._natural_makers)[:, None] - self._natural_makers
        values: Floats = makers / (self._shoes.sum(axis=1, keepdims=True) - 1) - 1
        return values
