"""How the dealer's hand can end, and how likely each ending is.

The order of the dealer's draws does not change their chance, so each hand that the dealer draws to
is listed once, with the number of orders that lead to it. The far more numerous final hands are
not listed at all: how one more card ends a hand depends only on its total.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from blackjack_core.hand import BEST_TOTAL, Hand
from blackjack_core.odds.counts import (
    KINDS,
    Counts,
    Flags,
    Floats,
    as_numbers,
    count,
    one_card_on,
    totals,
)
from blackjack_core.rules import DEALER_STANDS_ON, DealerRules

# The columns of `DealerEndings.chances`: each total that the dealer stands on, then these two.
TOTALS = np.arange(DEALER_STANDS_ON, BEST_TOTAL + 1)
BUST, NATURAL = len(TOTALS), len(TOTALS) + 1

_BATCH = 256


@dataclass(frozen=True, eq=False)
class _Step:
    """The hands of one size that the dealer must draw to, a row each."""

    drawn: Counts
    orders: Floats
    # Their rows among the hands of every size.
    rows: slice
    # One way to come to each hand: the row of a smaller one, and the card added to it. That card
    # is written as its kind, plus ten for each of that kind that the hand already had.
    before: Counts
    card: Counts


class DealerEndings:
    """From the dealer's face-up cards: the up card alone, or a hand that must be drawn to."""

    def __init__(self, shown: Hand, rules: DealerRules) -> None:
        self._steps = list(_steps(shown, rules))
        drawn = np.concatenate([count([])[None], *(step.drawn for step in self._steps)])
        orders = np.concatenate([[1], *(step.orders for step in self._steps)])
        self._cards = np.concatenate([[0], *(step.card for step in self._steps)])
        ends = _ends(shown, rules, drawn)
        total, is_soft = _totals(shown, drawn)
        keys = np.where(is_soft, -total, total)
        distinct, first = np.unique(keys, return_index=True)
        self._orders_by_total = (distinct[:, None] == keys) * orders
        self._ends_by_total = ends[first].reshape(len(first), -1).T
        # A hand's own cards have left the shoe, and so cannot be the card that ends it.
        self._ends_held = np.einsum("h,hk,hke->eh", orders, drawn, ends)
        self.natural_makers = np.array([shown.take(hole).is_natural for hole in KINDS], int)

    def chances(self, shoes: Counts) -> Floats:
        """For each shoe, the chance of each ending. In batches that stay in the CPU's cache."""
        flat = shoes.reshape(-1, len(KINDS))
        batches = (flat[first : first + _BATCH] for first in range(0, len(flat), _BATCH))
        chances = np.concatenate([self._chances(each.T.astype(float, "C")).T for each in batches])
        return chances.reshape(*shoes.shape[:-1], -1)

    def _chances(self, shoes: Floats) -> Floats:
        """Here each shoe is a column."""
        by_hand = self._chances_of_one_card(shoes)
        by_kind = self._ends_by_total @ (self._orders_by_total @ by_hand)
        ended = np.einsum("ks,kes->es", shoes, by_kind.reshape(len(KINDS), NATURAL + 1, -1))
        chances: Floats = np.maximum(ended - self._ends_held @ by_hand, 0)
        return chances

    def _chances_of_one_card(self, shoes: Floats) -> Floats:
        """For each hand, the chance of drawing it in one order, and then one particular card."""
        gone = np.arange(len(self._steps) + 1.0)[:, None]
        one_card = 1 / np.maximum(shoes.sum(axis=0) - gone, 1)
        left = (shoes - gone[:, None]).reshape(-1, shoes.shape[1])
        # Each hand starts as the number of cards that could be its last one.
        chances: Floats = left.take(self._cards, axis=0)
        chances[0] = one_card[0]
        for step, next_card in zip(self._steps, one_card[1:], strict=True):
            hands = chances[step.rows]
            hands *= chances.take(step.before, axis=0)
            hands *= next_card
        return chances


@cache
def endings(up_points: int, hits_soft_17: bool) -> DealerEndings:
    return DealerEndings(Hand((KINDS[up_points - 1],)), DealerRules(hits_soft_17))


def _steps(shown: Hand, rules: DealerRules) -> Iterator[_Step]:
    drawn, rows = count([])[None], slice(0, 1)
    orders: Floats = np.ones(1)
    while True:
        grown = one_card_on(drawn)
        _, first, same = np.unique(as_numbers(grown), return_index=True, return_inverse=True)
        goes_on = ~_stops(shown, rules, grown[first])
        if not goes_on.any():
            return
        before, kind = np.divmod(first[goes_on], len(KINDS))
        held, drawn = drawn[before, kind], grown[first[goes_on]]
        orders = np.bincount(same, orders.repeat(len(KINDS)))[goes_on].astype(float)
        before, rows = rows.start + before, slice(rows.stop, rows.stop + len(drawn))
        yield _Step(drawn, orders, rows, before, held * len(KINDS) + kind)


def _totals(shown: Hand, drawn: Counts) -> tuple[Counts, Flags]:
    return totals(shown.readings[0], shown.has_ace, drawn)


def _stops(shown: Hand, rules: DealerRules, drawn: Counts) -> Flags:
    total, is_soft = _totals(shown, drawn)
    stops: Flags = total >= np.where(is_soft, rules.stands_on(True), rules.stands_on(False))
    return stops


def _ends(shown: Hand, rules: DealerRules, drawn: Counts) -> Floats:
    """By hand, next card and ending: 1 where that card gives that hand that ending."""
    grown = one_card_on(drawn)
    total, _is_soft = _totals(shown, grown)
    is_natural = (total == BEST_TOTAL) & (len(shown.cards) + grown.sum(axis=1) == 2)
    column = np.where(is_natural, NATURAL, np.minimum(total - DEALER_STANDS_ON, BUST))
    ends = (column[:, None] == np.arange(NATURAL + 1)) & _stops(shown, rules, grown)[:, None]
    by_hand: Floats = ends.reshape(len(drawn), len(KINDS), -1).astype(float)
    return by_hand
