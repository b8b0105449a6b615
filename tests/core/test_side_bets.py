from fractions import Fraction

import pytest
from msgspec.structs import replace

from blackjack_core import (
    CASINO,
    PARTY,
    ChangeRules,
    Move,
    PlaceBet,
    Reason,
    Rules,
    SideBet,
    Stakes,
    WithdrawBet,
    legal_moves,
)
from blackjack_core.odds import side_bet_value
from tests.support.decks import ANN, deal, deck, play, profit, seated
from tests.support.refusals import refused

PAIRS, POKER = SideBet


def with_side_bets(side_bets, rules=CASINO, amount=1_000):
    return seated(1, rules).apply(PlaceBet(ANN, amount, side_bets))


@pytest.mark.parametrize(
    ("on", "hand", "up", "pays"),
    [
        (PAIRS, "9H 9H", "2S", 25),
        (PAIRS, "9H 9D", "2S", 12),
        (PAIRS, "9S 9C", "2S", 12),
        (PAIRS, "9H 9S", "9H", 6),
        (PAIRS, "KH QH", "KH", -1),
        (POKER, "7C 7C", "7C", 100),
        (POKER, "4D 6D", "5D", 40),
        (POKER, "7C 7H", "7C", 30),
        (POKER, "AS 2H", "3C", 10),
        (POKER, "QS KH", "AC", 10),
        (POKER, "KS 2S", "AS", 5),
        (POKER, "8S 8S", "JS", 5),
        (POKER, "KS 2H", "AC", -1),
        (POKER, "TS JH", "TC", -1),
    ],
)
def test_only_the_best_line_pays_and_it_pays_at_the_deal(on, hand, up, pays):
    table = deal(with_side_bets({on: 200}), deck(hand, dealer=f"{up} 6H"))
    assert table.is_in_play
    assert (table.chips_of(ANN), table.dealer_profit) == (99_000 + 200 * pays, -200 * pays)


def test_a_round_counts_its_side_bets_once():
    table = deal(with_side_bets({PAIRS: 100, POKER: 200}), deck("9H 9D", dealer="TS 9C"))
    table = play(table, "stand")
    assert table.round.settlement.players[ANN].profit == profit(table) == 1_200 - 200 - 1_000
    assert (table.dealer_profit, table.seats[ANN].record.pushes) == (0, 1)


def test_a_win_pays_for_a_split_that_could_not_have_been_afforded():
    rules = replace(CASINO, stakes=Stakes(starting_chips=1_100))
    table = deal(with_side_bets({PAIRS: 100}, rules), deck("8H 8D", dealer="6 T"))
    assert Move.SPLIT in legal_moves(table, ANN)


@pytest.mark.parametrize(
    ("typed", "stake"),
    [("", 0), (" ", 0), ("0", 0), ("1K", 1_000), ("５００원", 500), ("3백", 300)],
)
def test_a_side_bet_is_read_as_typed_and_comes_back_with_the_bet(typed, stake):
    table = with_side_bets({PAIRS: typed})
    assert table.chips_of(ANN) == 99_000 - stake
    assert table.apply(WithdrawBet(ANN)).chips_of(ANN) == 100_000
    assert table.apply(PlaceBet(ANN, 2_000)).chips_of(ANN) == 98_000


@pytest.mark.parametrize("typed", ["1,100", "150", "-100", "lots"])
def test_a_side_bet_is_in_hundreds_up_to_the_main_bet(typed):
    with refused(Reason.SIDE_BET_OUT_OF_RANGE):
        with_side_bets({POKER: typed})


def test_a_side_bet_needs_the_chips_the_table_and_the_decks():
    with refused(Reason.SIDE_BETS_OVER_CHIPS):
        with_side_bets({PAIRS: 600, POKER: 500}, amount=99_000)
    with refused(Reason.SIDE_BET_NOT_OFFERED):
        with_side_bets({PAIRS: 100}, PARTY)
    with refused(Reason.SIDE_BETS_NEED_DECKS):
        Rules(decks=2, side_bets=frozenset({PAIRS}))


def test_a_side_bet_that_is_no_longer_offered_is_handed_back():
    table = with_side_bets({PAIRS: 100, POKER: 200})
    table = table.apply(ChangeRules(replace(CASINO, side_bets=frozenset({POKER}))))
    assert table.chips_of(ANN) == 98_800


def test_their_values_are_the_known_fractions():
    assert [side_bet_value(on, 6) for on in SideBet] == [
        Fraction(-19, 311),
        Fraction(-28_958, 626_665),
    ]
