"""What a seat shows, and when."""

import pytest

from blackjack_core import CASINO, Refusal
from tests.support.decks import deck
from tests.support.evening import Evening


def said_at(evening, name):
    return [
        each.text for each in evening.page("watcher").select(f"[data-name={name}] [data-announce]")
    ]


@pytest.mark.parametrize(
    ("hand", "amount", "move", "said"),
    [
        ("A K", 1_000, None, "Blackjack"),
        ("T 6", 1_000, "hit", "Bust"),
        ("5 6", 1_000, "double", "×2Doubled"),
        ("T 6", 1_000, "surrender", "Surrendered"),
        ("T 6", 100_000, None, "All in"),
    ],
)
def test_a_moment_shows_while_the_round_goes_on(hand, amount, move, said):
    evening = Evening(2, CASINO)
    evening.deal(deck(hand, "9 9", dealer="7 8", draws="K"), amount=amount)
    if move:
        evening.do("ann", move)
    assert (evening.room.table.is_in_play, said_at(evening, "Ann")) == (True, [said])


def test_insurance_shows_as_lost_from_the_peek_and_counts_in_the_one_figure():
    evening = Evening(2, CASINO)
    evening.deal(deck("T T", "9 9", dealer="A 8"))
    evening.do("ann", "insure")
    assert said_at(evening, "Ann") == ["Insured"]
    evening.do("bo", "decline")
    assert said_at(evening, "Ann") == ["Insurance −500"]
    evening.do("ann", "stand")
    evening.do("bo", "stand")
    assert "In all +500" in said_at(evening, "Ann")


@pytest.mark.parametrize(
    ("dealer", "amount", "cheer"),
    [
        ("T T", 50_000, "0"),
        ("T 9", 50_000, "0"),
        ("T 8", 1_000, "1"),
        ("T 8", 20_000, "2"),
        ("T 8", 90_000, "3"),
    ],
)
def test_a_win_is_celebrated_by_its_size(dealer, amount, cheer):
    evening = Evening()
    evening.deal(deck("T 9", dealer=dealer), amount=amount)
    evening.do("ann", "stand")
    assert evening.page("ann").select_one(".net")["data-cheer"] == cheer


@pytest.mark.parametrize(
    ("fields", "stake"),
    [
        ({}, 0),
        ({"amount": "1,000", "suggested": "1,000"}, 0),
        ({"amount": "10K", "suggested": "1,000"}, 10_000),
        ({"amount": "1,000"}, 1_000),
    ],
)
def test_deal_places_an_amount_that_the_host_chose_but_not_one_only_suggested(fields, stake):
    evening = Evening(2)
    evening.top_of_shoe = deck("T 9", "T 9", dealer="T 8")
    evening.do("bo", "bet", amount=1_000)
    evening.do("ann", "deal", **fields)
    assert (evening.room.table.is_in_play, evening.chips["Ann"]) == (True, 100_000 - stake)


def test_the_last_rounds_account_stays_through_the_next_and_never_has_its_secret():
    evening = Evening()
    evening.deal(deck("AS KS", dealer="TS 8S"))
    evening.deal(deck("T 9", dealer="T 8"))
    page = evening.page("watcher")
    account = page.select_one("[data-account]")
    assert (account["data-round"], account["data-dealt"]) == ("1", "AS TS KS 8S")
    assert evening.room.shuffles.on_the_felt.shuffle.secret not in str(page)


def test_deal_refuses_an_amount_that_was_rubbed_out():
    evening = Evening(2)
    evening.do("bo", "bet", amount=1_000)
    with pytest.raises(Refusal, match="BET_NOT_A_NUMBER"):
        evening.do("ann", "deal", amount="")


def test_all_in_shows_even_with_odd_chips_left_over():
    evening = Evening()
    evening.deal(deck("A K", dealer="T 8"), amount=1_100)
    evening.deal(deck("T 9", dealer="T 8"), amount=101_600)
    assert (evening.chips["Ann"], said_at(evening, "Ann")) == (50, ["All in"])
