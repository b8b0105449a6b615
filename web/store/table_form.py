"""The stored form of the engine's table. It is spelled out so that the engine can change freely."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Self

from msgspec import Struct

from blackjack_core import (
    Bankroll,
    Bet,
    Card,
    Dealer,
    Hand,
    Insurance,
    Move,
    Name,
    Payout,
    Player,
    Round,
    Rules,
    Seat,
    Seats,
    Shoe,
    Spot,
    Stakes,
    Status,
    Table,
)
from blackjack_core.cards import BY_CODE

# Every move reads the same few names again, and checking one is not cheap.
name_from = lru_cache(maxsize=8192)(Name)


def cards_as_text(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def cards_from(text: str) -> tuple[Card, ...]:
    return tuple(map(BY_CODE.__getitem__, text.split()))


class StoredRules(Struct):
    decks: int
    hits_soft_17: bool
    natural_pays: Payout
    casino_moves: list[Move]
    minimum: int
    maximum: int | None
    starting_chips: int

    @classmethod
    def of(cls, rules: Rules) -> Self:
        moves, stakes = [move for move in Move if move in rules.casino_moves], rules.stakes
        play = (rules.decks, rules.dealer_hits_soft_17, rules.natural_pays, moves)
        return cls(*play, stakes.minimum, stakes.maximum, stakes.starting_chips)

    def restore(self) -> Rules:
        stakes = Stakes(self.minimum, self.maximum, self.starting_chips)
        moves = frozenset(self.casino_moves)
        return Rules(self.decks, self.hits_soft_17, self.natural_pays, moves, stakes)


class StoredSpot(Struct):
    cards: str
    was_split: bool
    bet: int
    ended_by: Move | None

    @classmethod
    def of(cls, spot: Spot) -> Self:
        hand = spot.hand
        return cls(cards_as_text(hand.cards), hand.was_split, spot.bet.amount, spot.ended_by)

    def restore(self) -> Spot:
        return Spot(Hand(cards_from(self.cards), self.was_split), Bet(self.bet), self.ended_by)


class StoredPlayer(Struct):
    name: str
    bet: int
    spots: list[StoredSpot]
    insurance: Insurance

    @classmethod
    def of(cls, player: Player) -> Self:
        spots = [StoredSpot.of(spot) for spot in player.spots]
        return cls(player.name.text, player.bet.amount, spots, player.insurance)

    def restore(self) -> Player:
        spots = tuple(spot.restore() for spot in self.spots)
        return Player(name_from(self.name), Bet(self.bet), spots, self.insurance)


class StoredRound(Struct):
    rules: StoredRules
    shoe: str
    dealer: str
    players: list[StoredPlayer]

    @classmethod
    def of(cls, round_: Round) -> Self:
        return cls(
            StoredRules.of(round_.rules),
            cards_as_text(round_.shoe.cards),
            cards_as_text(round_.dealer.hand.cards),
            [StoredPlayer.of(player) for player in round_.players],
        )

    def restore(self) -> Round:
        return Round(
            self.rules.restore(),
            Shoe(cards_from(self.shoe)),
            Dealer(Hand(cards_from(self.dealer))),
            tuple(player.restore() for player in self.players),
        )


class StoredSeat(Struct):
    name: str
    chips: int
    bought_in: int
    bet: int | None
    status: Status

    @classmethod
    def of(cls, seat: Seat) -> Self:
        bankroll, bet = seat.bankroll, seat.bet.amount if seat.bet else None
        return cls(seat.name.text, bankroll.chips, bankroll.bought_in, bet, seat.status)

    def restore(self) -> Seat:
        bet = Bet(self.bet) if self.bet else None
        return Seat(name_from(self.name), Bankroll(self.chips, self.bought_in), bet, self.status)


class StoredTable(Struct):
    rules: StoredRules
    seats: list[StoredSeat]
    round: StoredRound | None
    dealer_profit: int

    @classmethod
    def of(cls, table: Table) -> Self:
        seats = [StoredSeat.of(seat) for seat in table.seats]
        round_ = StoredRound.of(table.round) if table.round else None
        return cls(StoredRules.of(table.rules), seats, round_, table.dealer_profit)

    def restore(self) -> Table:
        seats = Seats(tuple(seat.restore() for seat in self.seats))
        round_ = self.round.restore() if self.round else None
        return Table(self.rules.restore(), seats, round_, self.dealer_profit)
