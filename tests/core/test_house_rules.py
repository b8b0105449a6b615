import pytest
from msgspec.structs import replace

from blackjack_core import (
    CASINO,
    ONE_CHIP,
    Bet,
    ChangeRules,
    DealerRules,
    Payout,
    PlaceBet,
    Reason,
    Rules,
    Sit,
    Stakes,
)
from tests.support.decks import ANN, BO, CY, dealt, profit, seated
from tests.support.refusals import refused


@pytest.mark.parametrize(("pays", "won"), [("3:2", 1_650), ("6:5", 1_320), ("2:1", 2_200)])
def test_a_natural_pays_what_the_house_says(pays, won):
    rules = Rules(natural_pays=Payout(pays))
    assert profit(dealt("A K", dealer="T 9", rules=rules, bet=1_100)) == won


@pytest.mark.parametrize(("dealer", "chips"), [("T 9", 22), ("A Q", 20)])
def test_one_chip_pays_two_for_a_natural_and_pushes_two_naturals(dealer, chips):
    assert dealt("A K", dealer=dealer, rules=ONE_CHIP, bet=1).chips_of(ANN) == chips


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: Rules(decks=3), Reason.UNKNOWN_DECK_COUNT),
        (lambda: replace(CASINO, decks=2), Reason.SPLIT_NEEDS_DECKS),
        (lambda: replace(ONE_CHIP, natural_pays=Payout("3:2")), Reason.RULES_ARE_FIXED),
        (lambda: replace(CASINO, dealer=DealerRules()), Reason.SURRENDER_NEEDS_PEEK),
        (lambda: Stakes(1, 1, 20), Reason.AMOUNT_OFF_STEP),
        (lambda: Stakes(is_one_chip=True), Reason.RULES_ARE_FIXED),
        (lambda: Stakes(minimum=150), Reason.AMOUNT_OFF_STEP),
        (lambda: Stakes(maximum=0), Reason.AMOUNT_OFF_STEP),
        (lambda: Stakes(starting_chips=1_000_000_100), Reason.AMOUNT_OFF_STEP),
        (lambda: Stakes(maximum=900), Reason.MINIMUM_OVER_MAXIMUM),
        (lambda: Stakes(starting_chips=900), Reason.MINIMUM_OVER_CHIPS),
        (lambda: seated(rules=ONE_CHIP).apply(ChangeRules(CASINO)), Reason.RULES_ARE_FIXED),
        (lambda: dealt("T 7", dealer="T 8").apply(ChangeRules(CASINO)), Reason.ROUND_IN_PLAY),
    ],
)
def test_rules_that_cannot_work_are_refused_with_the_reason(make, reason):
    with refused(reason):
        make()


def test_new_rules_hand_back_bets_that_no_longer_fit():
    table = seated(3)
    for name, amount in ((ANN, 1_000), (BO, 2_000), (CY, 9_000)):
        table = table.apply(PlaceBet(name, amount))
    table = table.apply(ChangeRules(Rules(stakes=Stakes(2_000, 5_000))))
    assert table.seats.bets == {BO: Bet(2_000)}


def test_new_starting_chips_apply_to_later_buy_ins():
    table = seated().apply(ChangeRules(Rules(stakes=Stakes(starting_chips=5_000)))).apply(Sit(BO))
    assert (table.chips_of(ANN), table.chips_of(BO)) == (100_000, 5_000)


def test_new_rules_do_not_rewrite_the_round_on_the_felt():
    table = dealt("A K", dealer="T 9").apply(ChangeRules(Rules(natural_pays=Payout("6:5"))))
    assert table.round.settlement.players[ANN].profit == profit(table) == 1_500
