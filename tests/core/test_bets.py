import pytest

from blackjack_core import Bet, PlaceBet, Reason, Rebuy, Rules, SitOut, Stakes, WithdrawBet
from blackjack_core.amounts import is_amount, read_amount
from tests.support.decks import ANN, dealt, play, seated
from tests.support.refusals import refused


@pytest.mark.parametrize(
    "typed",
    [
        *("10000", "10,000", "10 000", " 10,000원 ", "₩10,000", "１００００", "￦１０，０００"),
        *("10\u202f000", "10, 000", "\\10000", "10000 원", "١٠٠٠٠"),
        *("10K", "10k", "10 k", "１０Ｋ", "0.01M", "1만", "1만원", "₩1 만", "만 원", "10천"),
    ],
)
def test_a_bet_is_read_as_people_type_it(typed):
    assert Stakes().take_bet(typed, 100_000) == Bet(10_000)


@pytest.mark.parametrize(
    ("typed", "amount"),
    [
        *(("2.5K", 2_500), ("1,500k", 1_500_000), ("12.3M", 12_300_000), ("1B", 10**9)),
        *(("5천", 5_000), ("2만 5천", 25_000), ("2만5000", 25_000), ("만오천", None)),
        *(("1.5만", 15_000), ("1천2백만", 12_000_000), ("1억 2,000만", 120_000_000)),
    ],
)
def test_units_are_read_as_the_chips_print_them(typed, amount):
    assert (read_amount(typed) if is_amount(typed) else None) == amount


@pytest.mark.parametrize(
    "typed",
    [
        *("", "lots", "10.000", "1e4", "10,00", "1_000", "10²", "9" * 5_000, "10.5", "원"),
        *("K", "1KK", "1,5K", "1.500K", "1K5", "1만만", "1만 2만", "1" + " " * 9_000 + "x"),
    ],
    ids=lambda typed: typed[:9],
)
def test_anything_else_is_not_guessed_at(typed):
    with refused(Reason.BET_NOT_A_NUMBER, lowest=1_000, highest=5_000):
        Stakes().take_bet(typed, 5_050)


@pytest.mark.parametrize(
    ("typed", "chips", "reason", "nearest"),
    [
        ("1,050", 9_000, Reason.BET_OFF_STEP, (1_000, 1_100)),
        ("2,020", 2_050, Reason.BET_OFF_STEP, (2_000,)),
        ("900", 9_000, Reason.BET_TOO_LOW, (1_000,)),
        ("0", 9_000, Reason.BET_TOO_LOW, (1_000,)),
        ("-2,000", 9_000, Reason.BET_TOO_LOW, (1_000,)),
        ("5,100", 9_000, Reason.BET_TOO_HIGH, (5_000,)),
        ("6,000", 2_050, Reason.BET_TOO_HIGH, (2_000,)),
        ("2,100", 2_050, Reason.BET_OVER_CHIPS, (2_000,)),
    ],
)
def test_a_bad_bet_gets_its_cause_and_the_nearest_good_ones(typed, chips, reason, nearest):
    with refused(reason, nearest=nearest):
        Stakes(maximum=5_000).take_bet(typed, chips)


@pytest.mark.parametrize("amount", [0, -100, 150])
def test_an_impossible_bet_cannot_be_made(amount):
    with pytest.raises(ValueError, match="no table"):
        Bet(amount)


def test_a_bet_can_be_changed_even_when_all_in():
    table = seated().apply(PlaceBet(ANN, 100_000)).apply(PlaceBet(ANN, 60_000))
    assert (table.chips_of(ANN), table.stake_of(ANN)) == (40_000, 60_000)


@pytest.mark.parametrize("command", [WithdrawBet, SitOut])
def test_a_bet_can_be_taken_back(command):
    assert seated().apply(PlaceBet(ANN, 1_000)).apply(command(ANN)).chips_of(ANN) == 100_000


@pytest.mark.parametrize("command", [PlaceBet(ANN, 2_000), WithdrawBet(ANN), Rebuy(ANN)])
def test_the_deal_closes_the_betting(command):
    with refused(Reason.ROUND_IN_PLAY):
        dealt("T 7", dealer="T 8").apply(command)


def test_only_a_player_who_cannot_cover_the_minimum_may_rebuy():
    rules = Rules(stakes=Stakes(starting_chips=1_500))
    with refused(Reason.NOT_BROKE):
        seated(rules=rules).apply(PlaceBet(ANN, 1_500)).apply(Rebuy(ANN))
    broke = play(dealt("T 7", dealer="T 8", rules=rules), "stand")
    with refused(Reason.BROKE):
        broke.apply(PlaceBet(ANN, 500))
    assert broke.apply(Rebuy(ANN)).chips_of(ANN) == 2_000
