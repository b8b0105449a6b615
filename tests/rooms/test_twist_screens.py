"""What each viewer is shown of a twist's question and its play."""

import pytest
from msgspec.structs import replace

from blackjack_core import PARTY, Order
from tests.support.decks import deck
from tests.support.evening import Evening
from web.rooms.timers.in_play import QUESTION_SECONDS


def dealt(twist, *hands, rules=PARTY, draws=""):
    evening = Evening(len(hands), rules)
    evening.announce(twist)
    evening.deal(deck(*hands, dealer="9 8", draws=draws))
    return evening


def choices(evening, browser):
    return [each["value"] for each in evening.page(browser).select("form [name=choice]")]


def seat(evening, browser, name):
    return evening.page(browser).select_one(f'[data-seat][data-name="{name}"]')


def hand(evening, browser, name):
    """Its cards, its `data-total` and its caption."""
    found = seat(evening, browser, name).select_one("[data-hand]")
    cards = "".join(each["data-card"][0] for each in found.select("[data-card]"))
    return cards, found.get("data-total"), " ".join(found.text.split())


@pytest.mark.parametrize(
    ("twist", "offered", "answered"),
    [
        ("forehead", ["hit", "stand"], "You said hit."),
        ("pass-it-on", ["first", "second"], "This card goes to Bo"),
        ("back-a-friend", ["Bo", "Cy"], "You back Bo"),
    ],
)
def test_a_question_has_a_form_for_each_choice_until_it_is_answered(twist, offered, answered):
    evening = dealt(twist, "T 6", "T 9", "7 7")
    assert choices(evening, "ann") == offered
    assert choices(evening, "a watcher") == []
    assert evening.words("a watcher", "twist").startswith("Everyone")
    evening.do("ann", "pause")
    assert choices(evening, "ann") == []
    evening.do("ann", "resume")
    bos_question = evening.words("bo", "twist")
    evening.do("ann", evening.room.table.twist.question, choice=offered[0])
    assert choices(evening, "ann") == []
    assert answered in evening.words("ann", "twist")
    assert evening.words("ann", "status").startswith("Waiting for Bo and 1 more")
    assert evening.words("bo", "twist") == bos_question


def test_each_friend_to_back_has_their_hand_and_prize():
    evening = dealt("back-a-friend", "T 9", "T 6", "A K", "A 5")
    buttons = evening.page("ann").select("[value=back-friend]")
    assert [" ".join(each.text.split()) for each in buttons] == [
        "Bo Total 16 +20,000",
        "Di Total 6 / 16 +10,000",
    ]
    for browser in ("ann", "cy"):
        evening.do(browser, "back-friend", choice="Bo")
    assert "Backed" not in evening.page("a watcher").text
    evening.wait(QUESTION_SECONDS)
    assert "Backed by Ann and Cy" in seat(evening, "a watcher", "Bo").text
    assert "You back Bo: +20,000" in evening.words("ann", "twist")


def test_a_showdown_shows_backs_and_who_is_done_whether_they_stood_or_bust():
    rules = replace(PARTY, order=Order.IN_TURN)
    evening = dealt("showdown", "T 2", "T 6", "9 9", rules=rules, draws="7 K")
    for browser, move in (("ann", "hit"), ("ann", "stand"), ("bo", "hit")):
        assert hand(evening, "a watcher", "Cy") == ("bb", None, "")
        evening.do(browser, move)
    assert hand(evening, "cy", "Ann") == hand(evening, "cy", "Bo") == ("bbb", None, "Done")
    assert hand(evening, "bo", "Bo")[:2] == ("T6K", "26")
    assert "Pot: 15,000" in evening.words("cy", "twist")


def test_a_forehead_shows_me_my_advice_and_friends_my_card():
    evening = dealt("forehead", "T 6", "T 9")
    evening.do("bo", "advise", choice="stand")
    evening.wait(QUESTION_SECONDS)
    assert hand(evening, "ann", "Ann") == ("Tb", None, "Total 10 + ?")
    assert hand(evening, "bo", "Ann") == ("T6", "16", "Total 16")
    assert seat(evening, "bo", "Ann").select_one(".unseen-by-owner i")["data-card"] == "6S"
    assert evening.words("ann", "controls") == "Bo says Stand Hit Stand"
    assert evening.words("bo", "controls") == "Ann said nothing Hit Stand"
    for browser in ("ann", "bo"):
        evening.do(browser, "stand")
    assert not evening.page("ann").select(".takings, .unseen-by-owner, .flag.advice")


def test_advice_is_not_taken_for_the_name_of_a_player():
    evening = Evening(1, PARTY)
    evening.do("bo", "sit", name="hit")
    evening.announce("forehead")
    evening.deal(deck("T 6", "T 9", dealer="9 8"))
    for browser in ("ann", "bo"):
        evening.do(browser, "advise", choice="hit")
    assert "Backed" not in evening.page("ann").text


def test_an_open_dealer_shows_both_cards():
    dealer = dealt("open-dealer", "T 6", "T 9").page("ann").select_one("[data-dealer]")
    assert [each["data-card"][0] for each in dealer.select("[data-card]")] == ["9", "8"]
    assert "17" in dealer.text
