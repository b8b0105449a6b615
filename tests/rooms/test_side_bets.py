from msgspec.structs import replace

from blackjack_core import CASINO, Name
from tests.support.decks import deck
from tests.support.evening import Evening

PAIRS, POKER = "perfect-pairs", "21+3"


def fields(evening, browser):
    return [field["value"] for field in evening.page(browser).select("input[data-side-bet]")]


def test_side_bets_show_in_the_result_and_are_suggested_again():
    evening = Evening(2, CASINO)
    evening.do("bo", "bet", amount=1_000, **{PAIRS: "500", POKER: "100"})
    evening.top_of_shoe = deck("9H 9D", dealer="TS 9C")
    evening.do("ann", "deal")
    evening.do("bo", "stand")
    seat = evening.page("ann").select_one("[data-name=Bo]")
    assert [flag.text for flag in seat.select(".side")] == [
        "Pairs (Coloured pair) +6,000",
        "21+3 −100",
    ]
    assert seat.select_one(".net").text.endswith("+4,900")
    assert (fields(evening, "bo"), fields(evening, "ann")) == (["500", "100"], ["", ""])


def test_deal_places_a_side_bet_that_was_chosen_but_not_one_that_was_only_suggested():
    for chosen, names in (("", ["Bo"]), ("100", ["Ann", "Bo"])):
        evening = Evening(2, CASINO)
        evening.do("bo", "bet", amount=1_000)
        evening.do("ann", "deal", amount="1,000", suggested="1,000", **{PAIRS: chosen, POKER: ""})
        assert [player.name.text for player in evening.room.table.round.players] == names


def test_side_bets_on_a_last_round_are_as_secret_as_the_bet():
    def as_ann_sees_it(side_bet):
        evening = Evening(2, replace(CASINO, match_rounds=5))
        for _ in range(4):
            evening.deal(deck("A K", "A Q", dealer="9 8"), amount=10_000)
        evening.do("bo", "bet", amount=10_000, **{PAIRS: side_bet})
        assert evening.room.table.stake_of(Name("Bo")) == 10_000 + side_bet
        return evening.page("ann")

    assert as_ann_sees_it(0) == as_ann_sees_it(5_000)
