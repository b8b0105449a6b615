"""Who holds cards in a round: the dealer, and each player on one or more spots."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Self

from blackjack_core.bets import Bet
from blackjack_core.cards import Rank
from blackjack_core.hand import BEST_TOTAL, Hand
from blackjack_core.names import Name
from blackjack_core.rules import Move
from blackjack_core.shoe import Shoe


@dataclass(frozen=True)
class Holder:
    hand: Hand

    def draw(self, shoe: Shoe) -> tuple[Self, Shoe]:
        (card,), rest = shoe.draw()
        return replace(self, hand=self.hand.take(card)), rest


@dataclass(frozen=True)
class Dealer(Holder):
    @property
    def face_up(self) -> Hand:
        return Hand(self.hand.cards[:1])

    @property
    def shows_ace(self) -> bool:
        return self.hand.cards[0].rank is Rank.ACE


@dataclass(frozen=True)
class Spot(Holder):
    """One hand with the bet that rides on it. A split makes two spots of one."""

    bet: Bet
    ended_by: Move | None = None

    def end(self, move: Move) -> "Spot":
        return replace(self, ended_by=self.ended_by or move)

    @property
    def is_open(self) -> bool:
        return self.ended_by is None and self.hand.total < BEST_TOTAL

    @property
    def is_surrendered(self) -> bool:
        return self.ended_by is Move.SURRENDER

    @property
    def is_left_to_beat(self) -> bool:
        return not (self.is_surrendered or self.hand.is_bust or self.hand.is_natural)


class Insurance(Enum):
    NONE = "none"
    OFFERED = "offered"
    TAKEN = "taken"


@dataclass(frozen=True)
class Player:
    name: Name
    bet: Bet
    spots: tuple[Spot, ...]
    insurance: Insurance = Insurance.NONE

    @property
    def open_index(self) -> int | None:
        """Which of the spots is to be played next."""
        return next((index for index, spot in enumerate(self.spots) if spot.is_open), None)

    @property
    def open_spot(self) -> Spot:
        return next(spot for spot in self.spots if spot.is_open)

    @property
    def insurance_stake(self) -> int:
        if self.insurance is Insurance.TAKEN:
            return self.bet.half
        return 0

    @property
    def stake(self) -> int:
        return sum(spot.bet.amount for spot in self.spots) + self.insurance_stake

    def with_open_spot_as(self, *spots: Spot) -> "Player":
        index = self.spots.index(self.open_spot)
        return replace(self, spots=(*self.spots[:index], *spots, *self.spots[index + 1 :]))

    def standing_pat(self) -> "Player":
        """With nothing left to decide, for a player who walks away."""
        stood = replace(self, spots=tuple(spot.end(Move.STAND) for spot in self.spots))
        if self.insurance is Insurance.OFFERED:
            return replace(stood, insurance=Insurance.NONE)
        return stood
