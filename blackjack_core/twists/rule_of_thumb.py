"""Hit or stand as a sensible player would, for twists in which the exact odds do not hold."""

from blackjack_core.cards import Card, Rank
from blackjack_core.hand import Hand
from blackjack_core.rules import DEALER_STANDS_ON, Move

# The hard totals that one card can bust, though they are too low for the dealer to stand on.
STIFF = range(12, DEALER_STANDS_ON)
STRONG_FROM = 7


def is_stiff(hand: Hand) -> bool:
    return hand.total in STIFF and not hand.is_soft


def is_strong(up_card: Card) -> bool:
    return up_card.rank is Rank.ACE or up_card.rank.points >= STRONG_FROM


def sensible_move(hand: Hand, is_dealer_strong: bool) -> Move:
    cannot_lose_by_it = hand.total < STIFF.start or (hand.is_soft and hand.total <= STIFF.stop)
    if cannot_lose_by_it or (is_stiff(hand) and is_dealer_strong):
        return Move.HIT
    return Move.STAND
