"""What a hand is worth, worked back from 21 over every hand that it can grow into.

Values here count only the deals in which the dealer has no natural, and are not yet divided by
the chance of that. This keeps them exact under a peek with no special case for the hole card.
"""

from functools import cached_property

import numpy as np

from blackjack_core.hand import BEST_TOTAL
from blackjack_core.odds.counts import Counts, Flags, Floats
from blackjack_core.odds.dealer import NATURAL, TOTALS, DealerEndings
from blackjack_core.odds.growth import BUST_ROW, Growth
from blackjack_core.rules import DealerRules

# What standing on each total wins against each of the dealer's totals, and against a bust.
_PROFITS = np.sign(np.arange(BEST_TOTAL + 1.0)[:, None] - np.append(TOTALS, -1))


class HandValues:
    """Each array has a value for each row of the growth. A stack of shoes gives a stack of them."""

    def __init__(self, growth: Growth, unseen: Counts, dealer: DealerEndings) -> None:
        self.growth = growth
        shoes = np.maximum(unseen[..., None, :] - growth.drawn, 0)
        sizes = np.einsum("...k->...", shoes)[..., None]
        self.dealer = dealer.chances(shoes)
        self.next_card = shoes / np.maximum(sizes, 1)
        self.stand = _row_by_row(_PROFITS.take(growth.totals, axis=0), self.dealer[..., :NATURAL])
        makers = (shoes @ dealer.natural_makers)[..., None] - dealer.natural_makers
        # The chance that the next card busts the hand, and that the dealer then has no natural.
        no_natural = 1 - makers / np.maximum(sizes - 1, 1)
        self.busts = _row_by_row(self.next_card * growth.busts, no_natural)

    @cached_property
    def stand_wins(self) -> Floats:
        """The chance that standing wins."""
        return _row_by_row(_PROFITS[self.growth.totals] > 0, self.dealer[..., :NATURAL])

    @cached_property
    def hit(self) -> Floats:
        """One card, and then always the better of hitting and standing."""
        hit, best = np.empty_like(self.stand), _with_bust_row(self.stand)
        may_hit = self.growth.totals < BEST_TOTAL
        for rows in reversed(self.growth.levels):
            hit[..., rows] = self._hit_once(best, rows)
            np.maximum(hit[..., rows], best[..., rows], out=best[..., rows], where=may_hit[rows])
        return hit

    def hitting_on(self, hits: Flags) -> Floats:
        """For a player who takes a card on these rows, and stands on the others."""
        values = _with_bust_row(self.stand)
        for rows in reversed(self.growth.levels):
            np.copyto(values[..., rows], self._hit_once(values, rows), where=hits[rows])
        return values[..., :BUST_ROW]

    def double(self, rows: Counts | int) -> Floats:
        return 2 * self._hit_once(_with_bust_row(self.stand), rows)

    def one_card_wins(self, row: int) -> float:
        """The chance of winning by taking exactly one more card."""
        return float(self._one_card(_with_bust_row(self.stand_wins), row))

    def lost_to_natural(self, rules: DealerRules) -> Floats:
        """The chance that a natural takes whatever is staked. After a peek there is none."""
        if rules.peeks:
            return np.zeros_like(self.stand)
        return self.dealer[..., NATURAL]

    def _hit_once(self, then: Floats, rows: Counts | slice | int) -> Floats:
        return self._one_card(then, rows) - self.busts[..., rows]

    def _one_card(self, then: Floats, rows: Counts | slice | int) -> Floats:
        return _row_by_row(self.next_card[..., rows, :], then.take(self.growth.after[rows], -1))


def _with_bust_row(values: Floats) -> Floats:
    """A card that busts the hand leads to a value of zero, as `busts` has the lost bet."""
    return np.concatenate([values, np.zeros((*values.shape[:-1], 1))], axis=-1)


def _row_by_row(first: Floats | Flags, second: Floats) -> Floats:
    """The sum of the products in each row."""
    sums: Floats = np.einsum("...k,...k->...", first, second)
    return sums
