"""Each move: when a player may make it, what it costs and what it does."""

from abc import ABC, abstractmethod

from msgspec.structs import replace

from blackjack_core.cards import Card
from blackjack_core.players import Insurance, Player, Spot
from blackjack_core.rules import Move, MoveRules

Cards = tuple[Card, ...]


class Play(ABC):
    answers_insurance = False
    cards_drawn = 0

    def suits(self, player: Player, rules: MoveRules) -> bool:
        return True

    def cost(self, player: Player) -> int:
        return 0

    @abstractmethod
    def make(self, player: Player, drawn: Cards, rules: MoveRules) -> Player: ...


class Hit(Play):
    cards_drawn = 1

    def suits(self, player: Player, rules: MoveRules) -> bool:
        return not player.open_spot.hand.is_split_ace

    def make(self, player: Player, drawn: Cards, rules: MoveRules) -> Player:
        return player.with_open_spot_as(player.open_spot.take(*drawn))


class Stand(Play):
    def make(self, player: Player, drawn: Cards, rules: MoveRules) -> Player:
        return player.with_open_spot_as(player.open_spot.end(Move.STAND))


class Double(Play):
    cards_drawn = 1

    def suits(self, player: Player, rules: MoveRules) -> bool:
        hand = player.open_spot.hand
        if hand.is_split_ace or (hand.was_split and not rules.double_after_split):
            return False
        return hand.has_two_cards and rules.double_on.allows(hand.total)

    def cost(self, player: Player) -> int:
        return player.bet.amount

    def make(self, player: Player, drawn: Cards, rules: MoveRules) -> Player:
        spot = player.open_spot.take(*drawn)
        doubled = replace(spot, bet=spot.bet.doubled())
        return player.with_open_spot_as(doubled.end(Move.DOUBLE))


class Split(Play):
    cards_drawn = 2

    def suits(self, player: Player, rules: MoveRules) -> bool:
        return _may_split(player.open_spot, player, rules)

    def cost(self, player: Player) -> int:
        return player.bet.amount

    def make(self, player: Player, drawn: Cards, rules: MoveRules) -> Player:
        dealt = zip(player.open_spot.hand.halves(), drawn, strict=True)
        split = player.with_open_spot_as(
            *(Spot(half.take(card), player.bet) for half, card in dealt)
        )
        return replace(split, spots=tuple(_after_split(spot, split, rules) for spot in split.spots))


def _may_split(spot: Spot, player: Player, rules: MoveRules) -> bool:
    if spot.hand.is_split_ace and not rules.resplit_aces:
        return False
    return spot.hand.is_pair and len(player.spots) < rules.max_hands


def _after_split(spot: Spot, player: Player, rules: MoveRules) -> Spot:
    """A split ace has had its one card, and stands unless it can be split again."""
    if spot.hand.is_split_ace and not _may_split(spot, player, rules):
        return spot.end(Move.STAND)
    return spot


class Surrender(Play):
    def suits(self, player: Player, rules: MoveRules) -> bool:
        return player.open_spot.hand.is_as_dealt

    def make(self, player: Player, drawn: Cards, rules: MoveRules) -> Player:
        return player.with_open_spot_as(player.open_spot.end(Move.SURRENDER))


class Insure(Play):
    answers_insurance = True

    def cost(self, player: Player) -> int:
        return player.bet.half

    def make(self, player: Player, drawn: Cards, rules: MoveRules) -> Player:
        return replace(player, insurance=Insurance.TAKEN)


class Decline(Play):
    answers_insurance = True

    def make(self, player: Player, drawn: Cards, rules: MoveRules) -> Player:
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
