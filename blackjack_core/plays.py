"""Each move: when a player may make it, what it costs and what it does."""

from abc import ABC, abstractmethod
from dataclasses import replace

from blackjack_core.players import Insurance, Player, Spot
from blackjack_core.rules import Move
from blackjack_core.shoe import Shoe

MAX_HANDS = 4


class Play(ABC):
    answers_insurance = False

    def suits(self, player: Player) -> bool:
        return True

    def cost(self, player: Player) -> int:
        return 0

    @abstractmethod
    def make(self, player: Player, shoe: Shoe) -> tuple[Player, Shoe]: ...


class Hit(Play):
    def make(self, player: Player, shoe: Shoe) -> tuple[Player, Shoe]:
        spot, shoe = player.open_spot.draw(shoe)
        return player.with_open_spot_as(spot), shoe


class Stand(Play):
    def make(self, player: Player, shoe: Shoe) -> tuple[Player, Shoe]:
        return player.with_open_spot_as(player.open_spot.end(Move.STAND)), shoe


class Double(Play):
    def suits(self, player: Player) -> bool:
        return player.open_spot.hand.has_two_cards

    def cost(self, player: Player) -> int:
        return player.bet.amount

    def make(self, player: Player, shoe: Shoe) -> tuple[Player, Shoe]:
        spot, shoe = player.open_spot.draw(shoe)
        doubled = replace(spot, bet=spot.bet.doubled()).end(Move.DOUBLE)
        return player.with_open_spot_as(doubled), shoe


class Split(Play):
    def suits(self, player: Player) -> bool:
        return player.open_spot.hand.is_pair and len(player.spots) < MAX_HANDS

    def cost(self, player: Player) -> int:
        return player.bet.amount

    def make(self, player: Player, shoe: Shoe) -> tuple[Player, Shoe]:
        pair = player.open_spot.hand
        cards, shoe = shoe.draw(2)
        dealt = zip(pair.halves(), cards, strict=True)
        spots = [Spot(half.take(card), player.bet) for half, card in dealt]
        if pair.has_ace:
            spots = [spot.end(Move.STAND) for spot in spots]
        return player.with_open_spot_as(*spots), shoe


class Surrender(Play):
    def suits(self, player: Player) -> bool:
        return player.open_spot.hand.is_as_dealt

    def make(self, player: Player, shoe: Shoe) -> tuple[Player, Shoe]:
        return player.with_open_spot_as(player.open_spot.end(Move.SURRENDER)), shoe


class Insure(Play):
    answers_insurance = True

    def cost(self, player: Player) -> int:
        return player.bet.half

    def make(self, player: Player, shoe: Shoe) -> tuple[Player, Shoe]:
        return replace(player, insurance=Insurance.TAKEN), shoe


class Decline(Play):
    answers_insurance = True

    def make(self, player: Player, shoe: Shoe) -> tuple[Player, Shoe]:
        return replace(player, insurance=Insurance.NONE), shoe


PLAYS: dict[Move, Play] = {
    Move.HIT: Hit(),
    Move.STAND: Stand(),
    Move.DOUBLE: Double(),
    Move.SPLIT: Split(),
    Move.SURRENDER: Surrender(),
    Move.INSURE: Insure(),
    Move.DECLINE: Decline(),
}
