"""Each move: when a player may make it, what it costs and what it does."""

from abc import ABC, abstractmethod
from dataclasses import replace

from blackjack_core.cards import Card
from blackjack_core.players import Insurance, Player, Spot
from blackjack_core.rules import Move, MoveRules

MAX_HANDS = 4

Cards = tuple[Card, ...]


class Play(ABC):
    answers_insurance = False
    cards_drawn = 0

    def suits(self, player: Player, rules: MoveRules) -> bool:
        return True

    def cost(self, player: Player) -> int:
        return 0

    @abstractmethod
    def make(self, player: Player, drawn: Cards) -> Player: ...


class Hit(Play):
    cards_drawn = 1

    def make(self, player: Player, drawn: Cards) -> Player:
        return player.with_open_spot_as(player.open_spot.take(*drawn))


class Stand(Play):
    def make(self, player: Player, drawn: Cards) -> Player:
        return player.with_open_spot_as(player.open_spot.end(Move.STAND))


class Double(Play):
    cards_drawn = 1

    def suits(self, player: Player, rules: MoveRules) -> bool:
        return player.open_spot.hand.has_two_cards

    def cost(self, player: Player) -> int:
        return player.bet.amount

    def make(self, player: Player, drawn: Cards) -> Player:
        spot = player.open_spot.take(*drawn)
        doubled = replace(spot, bet=spot.bet.doubled())
        return player.with_open_spot_as(doubled.end(Move.DOUBLE))


class Split(Play):
    cards_drawn = 2

    def suits(self, player: Player, rules: MoveRules) -> bool:
        return player.open_spot.hand.is_pair and len(player.spots) < MAX_HANDS

    def cost(self, player: Player) -> int:
        return player.bet.amount

    def make(self, player: Player, drawn: Cards) -> Player:
        pair = player.open_spot.hand
        dealt = zip(pair.halves(), drawn, strict=True)
        spots = [Spot(half.take(card), player.bet) for half, card in dealt]
        if pair.has_ace:
            spots = [spot.end(Move.STAND) for spot in spots]
        return player.with_open_spot_as(*spots)


class Surrender(Play):
    def suits(self, player: Player, rules: MoveRules) -> bool:
        return player.open_spot.hand.is_as_dealt

    def make(self, player: Player, drawn: Cards) -> Player:
        return player.with_open_spot_as(player.open_spot.end(Move.SURRENDER))


class Insure(Play):
    answers_insurance = True

    def cost(self, player: Player) -> int:
        return player.bet.half

    def make(self, player: Player, drawn: Cards) -> Player:
        return replace(player, insurance=Insurance.TAKEN)


class Decline(Play):
    answers_insurance = True

    def make(self, player: Player, drawn: Cards) -> Player:
        return replace(player, insurance=Insurance.NONE)


PLAYS: dict[Move, Play] = {
    Move.HIT: Hit(),
    Move.STAND: Stand(),
    Move.DOUBLE: Double(),
    Move.SPLIT: Split(),
    Move.SURRENDER: Surrender(),
    Move.INSURE: Insure(),
    Move.DECLINE: Decline(),
}
