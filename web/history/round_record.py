"""A finished round, as it is stored and downloaded. docs/fairness.md describes every field."""

from typing import Annotated, Literal, Self

from msgspec import Meta, Struct

from blackjack_core import MAX_SEATS, Outcome, Player, PlayerResult, Table
from web.rooms.room import Room
from web.rooms.round_log import Step
from web.store.table_form import StoredRules, cards_as_text


class ShuffleRecord(Struct):
    commitment: str
    secret: str
    cutter: str | None
    cut: str


class HandRecord(Struct):
    cards: str
    total: int
    bet: int
    outcome: Outcome
    profit: int


class PlayerRecord(Struct):
    name: str
    chips: Annotated[int, Meta(ge=0)]
    bet: int
    hands: list[HandRecord]
    insurance_profit: int
    profit: int

    @classmethod
    def of(cls, table: Table, player: Player, result: PlayerResult) -> Self:
        hands = [
            HandRecord(cards_as_text(s.hand.cards), s.hand.total, s.bet.amount, r.outcome, r.profit)
            for s, r in zip(player.spots, result.hands, strict=True)
        ]
        chips = table.seats.by_name[player.name].bankroll.chips - result.profit
        name, bet = player.name.text, player.bet.amount
        return cls(name, chips, bet, hands, result.insurance_profit, result.profit)


class DealerRecord(Struct):
    cards: str
    total: int
    profit: int


def ending_of(table: Table) -> tuple[list[PlayerRecord], DealerRecord]:
    """For a table whose round has just been settled."""
    assert table.round
    assert table.round.settlement
    results, hand = table.round.settlement, table.round.dealer.hand
    players = [PlayerRecord.of(table, p, results.players[p.name]) for p in table.round.players]
    return players, DealerRecord(cards_as_text(hand.cards), hand.total, results.dealer_profit)


class RoundRecord(Struct):
    format: Literal[1]
    round: int
    rules: StoredRules
    shuffle: ShuffleRecord
    dealt: str
    moves: list[Step]
    players: Annotated[list[PlayerRecord], Meta(max_length=MAX_SEATS)]
    dealer: DealerRecord

    @classmethod
    def of(cls, room: Room) -> Self:
        assert room.log
        shuffle, cutter = room.log.cutting.shuffle, room.log.cutting.cutter
        return cls(
            1,
            room.rounds_dealt,
            StoredRules.of(room.table.rules),
            ShuffleRecord(
                shuffle.commitment, shuffle.secret, cutter.text if cutter else None, shuffle.cut
            ),
            cards_as_text(room.log.dealt),
            list(room.log.steps),
            *ending_of(room.table),
        )
