"""A round says what happened, and who must decide."""

from blackjack_core import CASINO, Bet, Leave, MakeMove, Move, Outcome, PlaceBet, Skip, read_cards
from blackjack_core.events import (
    CardDealt,
    DealerDrew,
    DealerPeeked,
    DealtIn,
    HoleCardDealt,
    HoleCardTurned,
    MoveForced,
    MoveMade,
    RoundEnded,
    WagerSettled,
    WalkedAway,
)
from tests.support.decks import ANN, BO, deal, dealt, play


def card(code):
    return read_cards(code)[0]


def test_a_round_is_told_from_the_deal_to_the_settlement():
    table = dealt("5S 6S", "TH 7H", dealer="AD 4D", draws="9C 2C", rules=CASINO)
    for command in (MakeMove(ANN, Move.INSURE), Skip(BO), MakeMove(ANN, Move.DOUBLE), Leave(BO)):
        table = table.apply(command)
    assert table.round.events == (
        DealtIn(ANN, Bet(1_000), chips=100_000),
        DealtIn(BO, Bet(1_000), chips=100_000),
        CardDealt(ANN, card("5S")),
        CardDealt(BO, card("TH")),
        DealerDrew(card("AD")),
        CardDealt(ANN, card("6S")),
        CardDealt(BO, card("7H")),
        HoleCardDealt(),
        MoveMade(ANN, Move.INSURE),
        MoveForced(BO, Move.DECLINE),
        DealerPeeked(),
        MoveMade(ANN, Move.DOUBLE),
        CardDealt(ANN, card("9C")),
        WalkedAway(BO),
        HoleCardTurned(card("4D")),
        DealerDrew(card("2C")),
        WagerSettled(ANN, stake=2_000, profit=2_000, outcome=Outcome.HIGHER),
        WagerSettled(ANN, stake=500, profit=-500),
        WagerSettled(BO, stake=1_000, profit=0, outcome=Outcome.EQUAL),
        RoundEnded(),
    )


def test_events_give_away_no_unseen_card():
    first, second = (dealt("T 7", dealer=f"9 {hole}", draws=top) for hole, top in ("2K", "K5"))
    assert first.round.events == second.round.events


def test_a_decisions_id_changes_only_with_that_players_own_question():
    table = dealt("2 3", "T 7", dealer="A 7", draws="4", rules=CASINO)
    asked = table.decisions[BO]
    assert (asked.moves, asked.default) == ((Move.INSURE, Move.DECLINE), Move.DECLINE)
    table = table.apply(MakeMove(ANN, Move.INSURE))
    assert table.decisions == {BO: asked}
    table = play(table, "decline")
    ahead, before_hit = table.round.decisions_ahead[BO], table.decisions[ANN]
    table = play(table, "hit")
    assert len({asked.id, ahead.id, before_hit.id, table.decisions[ANN].id}) == 4
    assert play(table, "stand").decisions == {BO: ahead}


def test_the_same_hand_in_the_next_round_is_a_new_decision():
    first = dealt("TS 7S", dealer="TH 8H")
    second = deal(play(first, "stand").apply(PlaceBet(ANN, 1_000)), "TS TH 7S 8H")
    assert first.decisions[ANN].id != second.decisions[ANN].id
