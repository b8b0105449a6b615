"""How the dealer's hand can end, and how likely each ending is.

The order of the dealer's draws does not change their chance, so each final hand is listed once,
with the number of orders that lead to it. Its chance from a shoe is then a product of falling
factorials. As logarithms, those are one matrix product for any number of shoes.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np

from blackjack_core.cards import Card
from blackjack_core.hand import BEST_TOTAL, Hand
from blackjack_core.odds.counts import KINDS, Counts, Floats, as_numbers, count, one_card_on, totals
from blackjack_core.rules import DEALER_STANDS_ON, DealerRules

# The columns of `DealerEndings.chances`: each total that the dealer stands on, then these two.
TOTALS = np.arange(DEALER_STANDS_ON, BEST_TOTAL + 1)
BUST, NATURAL = len(TOTALS), len(TOTALS) + 1

_LOG_OF_ZERO = -200.0
_BATCH = 64


class DealerEndings:
    def __init__(self, up: Card, rules: DealerRules) -> None:
        drawn, orders = map(np.concatenate, zip(*_final_hands(up, rules), strict=True))
        sizes = drawn.sum(axis=1, keepdims=True)
        # One factor for the first card of a kind, one for the second, and so on; then the sizes.
        self._kind, self._nth = np.nonzero(np.arange(drawn.max()) < drawn.max(axis=0)[:, None])
        self._draws = np.arange(sizes.max())
        uses = np.hstack([drawn[:, self._kind] > self._nth, sizes > self._draws])
        self._uses = uses.T.astype(float)
        self._orders = np.eye(NATURAL + 1)[_columns(up, drawn)] * orders[:, None]
        self.natural_makers = np.array([Hand((up, hole)).is_natural for hole in KINDS], int)

    def chances(self, shoes: Counts) -> Floats:
        """For each shoe, the chance of each ending. In batches that stay in the CPU's cache."""
        batches = (shoes[first : first + _BATCH] for first in range(0, len(shoes), _BATCH))
        return np.concatenate([*map(self._chances, batches)])

    def _chances(self, shoes: Counts) -> Floats:
        left = shoes[:, self._kind] - self._nth
        logs = np.where(left > 0, np.log(np.maximum(left, 1)), _LOG_OF_ZERO)
        size_logs = np.log(np.maximum(shoes.sum(axis=1, keepdims=True) - self._draws, 1))
        # The logarithms are clamped, because arithmetic on numbers that are almost zero is slow.
        each = np.hstack([logs, -size_logs]) @ self._uses
        chances: Floats = np.exp(np.maximum(each, _LOG_OF_ZERO, out=each), out=each) @ self._orders
        return chances


class RememberedEndings(DealerEndings):
    """For many hands from one shoe, which keep coming to the same cards."""

    def __init__(self, up: Card, rules: DealerRules) -> None:
        super().__init__(up, rules)
        self._rows: dict[bytes, int] = {}
        self._known: Floats = np.empty((0, NATURAL + 1))

    def chances(self, shoes: Counts) -> Floats:
        keys = shoes.astype(np.uint8).view(f"V{len(KINDS)}").ravel().tolist()
        new = {key: place for place, key in enumerate(keys) if key not in self._rows}
        if new:
            self._rows |= {key: row for row, key in enumerate(new, len(self._known))}
            self._known = np.vstack([self._known, super().chances(shoes[list(new.values())])])
        return self._known[[self._rows[key] for key in keys]]


@cache
def endings(up_points: int, hits_soft_17: bool) -> DealerEndings:
    return DealerEndings(KINDS[up_points - 1], DealerRules(hits_soft_17))


def _final_hands(up: Card, rules: DealerRules) -> Iterator[tuple[Counts, Floats]]:
    """For each number of draws, the cards that the dealer stops on and their number of orders."""
    drawn = count([])[None]
    orders: Floats = np.ones(1)
    while len(drawn):
        grown = one_card_on(drawn)
        _, first, same = np.unique(as_numbers(grown), return_index=True, return_inverse=True)
        drawn, orders = grown[first], np.bincount(same, orders.repeat(len(KINDS))).astype(float)
        total, is_soft = totals(Hand((up,)), drawn)
        stops = total >= np.where(is_soft, rules.stands_on(True), rules.stands_on(False))
        yield drawn[stops], orders[stops]
        drawn, orders = drawn[~stops], orders[~stops]


def _columns(up: Card, drawn: Counts) -> Counts:
    total, _is_soft = totals(Hand((up,)), drawn)
    is_natural = (total == BEST_TOTAL) & (drawn.sum(axis=1) == 1)
    return np.where(is_natural, NATURAL, np.minimum(total - DEALER_STANDS_ON, BUST))
