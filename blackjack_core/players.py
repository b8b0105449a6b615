"""Who holds cards in a round: the dealer, and each player on one or more spots."""

from enum import Enum
from typing import Self

from msgspec.structs import replace
from propcache import cached_property

from blackjack_core.bets import Bet
from blackjack_core.cards import Card, Rank
from blackjack_core.hand import BEST_TOTAL, Hand
from blackjack_core.names import Name
from blackjack_core.rules import Move
from blackjack_core.side_bets import SideWager
from blackjack_core.value import Value


class Holder(Value, frozen=True):
    hand: Hand

    def take(self, card: Card) -> Self:
        return replace(self, hand=self.hand.take(card))


class Dealer(Holder, frozen=True):
    hand: Hand = Hand()

    @property
    def up_card(self) -> Card:
        return self.hand.cards[0]

    @property
    def hole_card(self) -> Card:
        return self.hand.cards[1]

    @property
    def face_up(self) -> Hand:
        return Hand((self.up_card,))

    @property
    def shows_ace(self) -> bool:
        return self.up_card.rank is Rank.ACE

    @property
    def could_have_natural(self) -> bool:
        """Going by the up card alone."""
        return self.shows_ace or self.up_card.rank.points == Rank.TEN.points


class Spot(Holder, frozen=True, omit_defaults=True):
    """One hand with the bet that rides on it. A split makes two spots of one."""

    bet: Bet
    ended_by: Move | None = None
    # In some twists a hand of 21 stays open, and only a bust ends it.
    stops_at_21: bool = True

    def end(self, move: Move) -> "Spot":
        return replace(self, ended_by=self.ended_by or move)

    @property
    def is_open(self) -> bool:
        if self.stops_at_21:
            return self.ended_by is None and self.hand.total < BEST_TOTAL
        return self.ended_by is None and not self.hand.is_bust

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


class Player(Value, frozen=True):
    name: Name
    bet: Bet
    spots: tuple[Spot, ...]
    insurance: Insurance = Insurance.NONE
    # These were settled at the deal, so they are no part of the stake.
    side_wagers: tuple[SideWager, ...] = ()

    @cached_property
    def open_index(self) -> int | None:
        """Which of the spots is to be played next."""
        return next((index for index, spot in enumerate(self.spots) if spot.is_open), None)

    @cached_property
    def open_spot(self) -> Spot:
        return next(spot for spot in self.spots if spot.is_open)

    @property
    def hand_in_turn(self) -> Hand:
        """The hand that a decision is about. A natural has only insurance to decide."""
        return self.spots[self.open_index or 0].hand

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for spot in self.spots for card in spot.hand.cards)

    @property
    def first_two(self) -> Hand:
        """The hand that they began on. After a split, it is a pair of the same value."""
        return Hand((*(spot.hand.cards[0] for spot in self.spots), *self.cards[1:])[:2])

    @property
    def insurance_stake(self) -> int:
        if self.insurance is Insurance.TAKEN:
            return self.bet.half
        return 0

    @property
    def side_profit(self) -> int:
        return sum(wager.profit for wager in self.side_wagers)

    @cached_property
    def stake(self) -> int:
        return sum(spot.bet.amount for spot in self.spots) + self.insurance_stake

    @cached_property
    def outlay(self) -> int:
        """How much less they have to spare than when the round began."""
        return self.stake - self.side_profit

    def with_open_spot_as(self, *spots: Spot) -> "Player":
        index = self.spots.index(self.open_spot)
        return replace(self, spots=(*self.spots[:index], *spots, *self.spots[index + 1 :]))

    def standing_pat(self) -> "Player":
        """With nothing left to decide, for a player who walks away."""
        stood = replace(self, spots=tuple(spot.end(Move.STAND) for spot in self.spots))
        if self.insurance is Insurance.OFFERED:
            return replace(stood, insurance=Insurance.NONE)
        return stood
