"""Writes a round that has ended into its published form."""

from collections.abc import Iterable, Iterator
from typing import Any

from blackjack_core import Card, Player, Round
from blackjack_core.events import (
    CardPassed,
    ChoiceShown,
    LieShown,
    MoveForced,
    MoveMade,
    WalkedAway,
)
from web.history.round_file import (
    FORMAT,
    LEAVE,
    SKIP,
    DealerRecord,
    HandRecord,
    MoveRecord,
    PassRecord,
    PlayerRecord,
    RoundFile,
    ShuffleRecord,
    SideBetRecord,
)
from web.rooms.house_rules import HOUSE_RULES
from web.rooms.shuffles import RoundShuffle


def record(round_: Round, shuffled: RoundShuffle, game: int) -> RoundFile:
    assert round_.settlement
    shuffle, dealer = shuffled.shuffle, round_.dealer_shows
    cutter = shuffled.cutter.text if shuffled.cutter else None
    return RoundFile(
        format=FORMAT,
        round=round_.number,
        rules={rule.key: rule.publish(rule.of(round_.rules)) for rule in HOUSE_RULES},
        shuffle=ShuffleRecord(shuffle.commitment, shuffle.secret, cutter, shuffle.cut),
        dealt=_codes(round_.seen_by(None).cards_dealt),
        moves=list(_moves(round_)),
        players=[_player(round_, player) for player in round_.players],
        dealer=DealerRecord(_codes(dealer.cards), dealer.total, round_.settlement.dealer_profit),
        game=game,
        # In a fixed order, so that the list says nothing of how they were shuffled.
        discards=" ".join(sorted(map(str, round_.discards))),
        twist=round_.twist.text,
    )


def _moves(round_: Round) -> Iterator[MoveRecord]:
    for event in round_.events:
        if isinstance(event, MoveMade):
            yield MoveRecord(event.player.text, event.move.value)
        if isinstance(event, MoveForced):
            yield MoveRecord(event.player.text, SKIP)
        if isinstance(event, WalkedAway):
            yield MoveRecord(event.player.text, LEAVE)


def _player(round_: Round, player: Player) -> PlayerRecord:
    assert round_.settlement
    result = round_.settlement.players[player.name]
    hands = [
        HandRecord(
            cards=_codes(spot.hand.cards),
            total=spot.hand.total,
            bet=spot.bet.amount,
            outcome=settled.outcome.value,
            profit=settled.profit,
        )
        for spot, settled in zip(player.spots, result.hands, strict=True)
    ]
    return PlayerRecord(
        name=player.name.text,
        chips=round_.chips_at_deal[player.name],
        bet=player.bet.amount,
        hands=hands,
        insurance_profit=result.insurance_profit,
        profit=result.profit,
        side_bets=[
            SideBetRecord(
                each.on.value, each.bet.amount, each.line.value if each.line else None, each.profit
            )
            for each in player.side_wagers
        ],
        twist_profit=result.twist_profit,
        **dict(_part_in_twist(round_, player) if round_.twist else ()),
    )


def _part_in_twist(round_: Round, player: Player) -> Iterator[tuple[str, Any]]:
    for event in round_.events:
        if isinstance(event, ChoiceShown) and event.player == player.name:
            yield "choice", event.choice
        if isinstance(event, CardPassed) and event.player == player.name:
            yield "passed", PassRecord(str(event.card), event.to.text)
        if isinstance(event, LieShown) and event.player == player.name:
            yield "lied_to", event.to.text


def _codes(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
