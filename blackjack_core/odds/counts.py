"""Cards counted by their points: index 0 for aces, up to 9 for every ten-value card."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from blackjack_core.cards import DECK, Card
from blackjack_core.hand import BEST_TOTAL, SOFT_ACE_BONUS

Counts = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

# The ten kinds of card, each as one card that stands for it.
KINDS = DECK[:10]
POINTS = np.array([card.rank.points for card in KINDS])


def count(cards: Iterable[Card]) -> Counts:
    kinds = np.array([card.rank.points - 1 for card in cards], dtype=np.int64)
    return np.bincount(kinds, minlength=len(KINDS))


def without(shoe: Counts, card: Card) -> Counts:
    return shoe - count([card])


def kind_of(card: Card) -> Card:
    return KINDS[card.rank.points - 1]


def totals(points: int, has_ace: bool, drawn: Counts) -> tuple[Counts, Flags]:
    """`Hand.total` and `Hand.is_soft`, for a hand with each row of cards added to it."""
    hard = points + drawn @ POINTS
    is_soft = (has_ace | (drawn[:, 0] > 0)) & (hard + SOFT_ACE_BONUS <= BEST_TOTAL)
    return np.where(is_soft, hard + SOFT_ACE_BONUS, hard), is_soft


def one_card_on(drawn: Counts) -> Counts:
    """Ten rows for each one: the same cards, and one more of each kind."""
    return (drawn[:, None, :] + np.eye(len(KINDS), dtype=np.int64)).reshape(-1, len(KINDS))


def as_numbers(drawn: Counts) -> Counts:
    """Each row as one number, to sort and search by. No hand holds 32 cards of a kind."""
    numbers: Counts = drawn @ 32 ** np.arange(len(KINDS), dtype=np.int64)
    return numbers
