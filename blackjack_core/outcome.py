"""Who won a hand, why, and by how much."""

from enum import Enum
from fractions import Fraction

from blackjack_core.hand import Hand
from blackjack_core.players import Spot
from blackjack_core.rules import Payout
from blackjack_core.value import Value

INSURANCE_PAYS = 2


class Outcome(Enum):
    SURRENDERED = "surrendered"
    BUST = "bust"
    BOTH_NATURAL = "both-natural"
    NATURAL = "natural"
    DEALER_NATURAL = "dealer-natural"
    DEALER_BUST = "dealer-bust"
    HIGHER = "higher"
    EQUAL = "equal"
    LOWER = "lower"

    @classmethod
    def of(cls, spot: Spot, dealer: Hand) -> "Outcome":
        """The first line that fits decides."""
        hand = spot.hand
        lines = (
            (spot.is_surrendered, cls.SURRENDERED),
            (hand.is_bust, cls.BUST),
            (hand.is_natural and dealer.is_natural, cls.BOTH_NATURAL),
            (hand.is_natural, cls.NATURAL),
            (dealer.is_natural, cls.DEALER_NATURAL),
            (dealer.is_bust, cls.DEALER_BUST),
            (hand.total > dealer.total, cls.HIGHER),
            (hand.total == dealer.total, cls.EQUAL),
            (hand.total < dealer.total, cls.LOWER),
        )
        return next(outcome for fits, outcome in lines if fits)

    @property
    def has_natural(self) -> bool:
        """Whether the player's hand was one."""
        return self in (Outcome.NATURAL, Outcome.BOTH_NATURAL)

    def odds(self, natural_pays: Payout) -> Fraction:
        return _ODDS.get(self, natural_pays.odds)


_ODDS = {
    Outcome.SURRENDERED: Fraction(-1, 2),
    Outcome.BUST: Fraction(-1),
    Outcome.BOTH_NATURAL: Fraction(0),
    Outcome.DEALER_NATURAL: Fraction(-1),
    Outcome.DEALER_BUST: Fraction(1),
    Outcome.HIGHER: Fraction(1),
    Outcome.EQUAL: Fraction(0),
    Outcome.LOWER: Fraction(-1),
}


class HandResult(Value, frozen=True):
    outcome: Outcome
    profit: int

    @classmethod
    def of(cls, spot: Spot, dealer: Hand, natural_pays: Payout) -> "HandResult":
        outcome = Outcome.of(spot, dealer)
        return cls(outcome, spot.bet.times(outcome.odds(natural_pays)))


def insurance_profit(stake: int, dealer: Hand) -> int:
    if dealer.is_natural:
        return stake * INSURANCE_PAYS
    return -stake
