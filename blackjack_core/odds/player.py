"""What a hand is worth, worked back from 21 over every hand that it can grow into.

Values here count only the deals in which the dealer has no natural, and are not yet divided by
the chance of that. This keeps them exact under a peek with no special case for the hole card.
"""

from functools import cached_property

import numpy as np

from blackjack_core.hand import BEST_TOTAL
from blackjack_core.odds.counts import Counts, Flags, Floats
from blackjack_core.odds.dealer import BUST, NATURAL, TOTALS, DealerEndings
from blackjack_core.odds.growth import BUST_ROW, Growth
from blackjack_core.rules import DealerRules


class HandValues:
    """Each array has a value for each row of the growth."""

    def __init__(self, growth: Growth, unseen: Counts, dealer: DealerEndings) -> None:
        self.growth = growth
        self._natural_makers = dealer.natural_makers
        self._shoes = np.maximum(unseen - growth.drawn, 0)
        self.dealer = dealer.chances(self._shoes)
        self.next_card = self._shoes / np.maximum(self._shoes.sum(axis=1, keepdims=True), 1)

    @cached_property
    def stand(self) -> Floats:
        return self._against_dealer(np.sign(self.growth.totals[:, None] - TOTALS))

    @cached_property
    def stand_wins(self) -> Floats:
        """The chance that standing wins."""
        return self._against_dealer(np.sign(self.growth.totals[:, None] - TOTALS).clip(min=0))

    @cached_property
    def hit(self) -> Floats:
        """One card, and then always the better of hitting and standing."""
        hit, best = np.empty_like(self.stand), self.stand.copy()
        for rows in reversed(self.growth.levels):
            hit[rows] = self._one_card(best, rows)
            may_hit = rows[self.growth.totals[rows] < BEST_TOTAL]
            best[may_hit] = np.maximum(hit[may_hit], self.stand[may_hit])
        return hit

    def hitting_on(self, hits: Flags) -> Floats:
        """For a player who takes a card on these rows, and stands on the others."""
        values = self.stand.copy()
        for rows in reversed(self.growth.levels):
            values[rows[hits[rows]]] = self._one_card(values, rows[hits[rows]])
        return values

    def double(self, rows: Counts) -> Floats:
        return 2 * self._one_card(self.stand, rows)

    def one_card_wins(self) -> float:
        """The chance that the hand itself wins by taking exactly one more card."""
        after = self.growth.after[0]
        return float(self.next_card[0] @ np.where(after == BUST_ROW, 0, self.stand_wins[after]))

    def busts(self) -> float:
        """The chance that the next card busts the hand itself."""
        return abs(float(self._one_card(np.zeros_like(self.stand), np.arange(1))[0]))

    @property
    def natural(self) -> Floats:
        """The chance that the dealer has one."""
        return self.dealer[:, NATURAL]

    def lost_to_natural(self, rules: DealerRules) -> Floats:
        """The chance that a natural takes whatever is staked. After a peek there is none."""
        if rules.peeks:
            return np.zeros_like(self.natural)
        return self.natural

    def _against_dealer(self, by_total: Counts) -> Floats:
        values: Floats = (by_total * self.dealer[:, :BUST]).sum(axis=1) + self.dealer[:, BUST]
        return values

    def _one_card(self, then: Floats, rows: Counts) -> Floats:
        after = self.growth.after[rows]
        outcomes = np.where(after == BUST_ROW, self._bust[rows], then[after])
        values: Floats = (self.next_card[rows] * outcomes).sum(axis=1)
        return values

    @cached_property
    def _bust(self) -> Floats:
        """A lost bet, times the chance of no dealer natural once each kind of card has gone."""
        makers = (self._shoes @ self._natural_makers)[:, None] - self._natural_makers
        values: Floats = makers / (self._shoes.sum(axis=1, keepdims=True) - 1) - 1
        return values
