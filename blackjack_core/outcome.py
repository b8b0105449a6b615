"""Settlement: who won each hand, why, and by how much."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

from blackjack_core.hand import Hand
from blackjack_core.names import Name
from blackjack_core.players import Player, Spot
from blackjack_core.rules import Payout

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


@dataclass(frozen=True)
class HandResult:
    outcome: Outcome
    profit: int

    @classmethod
    def of(cls, spot: Spot, dealer: Hand, natural_pays: Payout) -> "HandResult":
        outcome = Outcome.of(spot, dealer)
        return cls(outcome, spot.bet.times(outcome.odds(natural_pays)))


@dataclass(frozen=True)
class PlayerResult:
    hands: tuple[HandResult, ...]
    insurance_profit: int
    side_profit: int = 0

    @classmethod
    def of(cls, player: Player, dealer: Hand, natural_pays: Payout) -> "PlayerResult":
        hands = tuple(HandResult.of(spot, dealer, natural_pays) for spot in player.spots)
        if dealer.is_natural:
            return cls(hands, player.insurance_stake * INSURANCE_PAYS, player.side_profit)
        return cls(hands, -player.insurance_stake, player.side_profit)

    @property
    def profit(self) -> int:
        return sum(hand.profit for hand in self.hands) + self.insurance_profit + self.side_profit


@dataclass(frozen=True)
class Tally:
    """How many hands one side won, pushed and lost."""

    wins: int
    pushes: int
    losses: int

    @classmethod
    def of(cls, profits: Sequence[int]) -> "Tally":
        """From that side's profit on each hand."""
        wins = [profit for profit in profits if profit > 0]
        losses = [profit for profit in profits if profit < 0]
        return cls(len(wins), profits.count(0), len(losses))


@dataclass(frozen=True)
class Settlement:
    players: dict[Name, PlayerResult]

    @classmethod
    def of(cls, players: Iterable[Player], dealer: Hand, natural_pays: Payout) -> "Settlement":
        return cls({each.name: PlayerResult.of(each, dealer, natural_pays) for each in players})

    @property
    def dealer_profit(self) -> int:
        return -sum(result.profit for result in self.players.values())

    @property
    def dealer_tally(self) -> Tally:
        return Tally.of([-hand.profit for result in self.players.values() for hand in result.hands])
