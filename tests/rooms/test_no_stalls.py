"""People walk off with their page showing. The table goes on without them."""

import pytest

from blackjack_core import CASINO, Phase
from tests.support.decks import deck
from tests.support.evening import Evening
from tests.support.refusals import refused
from web.text.reasons import WebReason

TWO_HANDS = deck("T 2", "T 9", dealer="T 8", draws="2")


@pytest.mark.parametrize("has_bet", [False, True])
def test_a_host_who_walks_off_is_stood_in_for_after_one_clock(has_bet):
    evening = Evening(3)
    for browser in ("ann", "bo", "cy") if has_bet else ("bo", "cy"):
        evening.do(browser, "bet", amount=1_000)
    evening.wait(29)
    assert "deal" not in evening.page("bo").commands
    evening.wait(1)
    assert "deal" in evening.page("bo").commands
    assert evening.words("bo", "news") == "You deal while Ann is away."
    assert evening.page("cy").select_one("[data-name=Ann]").has_attr("data-away")


def test_a_touch_brings_an_idle_host_back_but_a_reload_does_not():
    evening = Evening(2)
    evening.do("bo", "bet", amount=1_000)
    evening.wait(30)
    evening.close_page("ann")
    evening.open_page("ann")
    assert "here" in evening.page("ann").commands
    evening.do("ann", "here")
    assert (evening.present, evening.room.stand_in) == (["Ann", "Bo"], None)


def test_a_host_who_is_waiting_for_a_slow_friend_is_not_the_one_who_is_idle():
    evening = Evening(3)
    for browser in ("ann", "bo"):
        evening.do(browser, "bet", amount=1_000)
    evening.wait(59)
    assert evening.present == ["Ann", "Bo"]


def test_nobody_is_idle_while_nobody_is_waiting():
    evening = Evening(3)
    evening.do("ann", "add-bot")
    evening.wait(3_600)
    assert evening.present == ["Ann", "Bo", "Cy"]


def test_with_no_turn_clock_an_absent_players_hand_can_still_be_skipped():
    evening = Evening(3)
    evening.do("ann", "clock", to="off")
    evening.deal(deck("T 9", "T 2", "9 9", dealer="T 8"))
    evening.do("ann", "stand")
    evening.wait(120)
    assert (evening.waiting_for, evening.present) == (["Bo"], ["Cy"])
    evening.do("cy", "skip")
    assert evening.waiting_for == ["Cy"]


def test_nobody_waits_out_the_same_persons_clock_twice():
    evening = Evening(2, CASINO)
    evening.do("ann", "auto-deal", to="on")
    evening.deal(deck("T 9", "8 8", dealer="T 8", draws="2 3"))
    evening.do("ann", "stand")
    evening.do("bo", "split")
    evening.wait(33)
    assert evening.room.table.phase is Phase.BETTING
    evening.top_of_shoe = deck("T 9", dealer="T 8")
    evening.do("ann", "bet", amount=1_000)
    evening.wait(0)
    assert evening.waiting_for == ["Ann"]


def test_someone_who_comes_back_gets_a_whole_clock_again():
    evening = Evening(2, CASINO)
    evening.deal(deck("8 8", "T 9", dealer="T 8", draws="2 3"))
    evening.do("ann", "split")
    evening.wait(31)
    evening.do("ann", "here")
    evening.wait(29)
    assert evening.waiting_for == ["Ann"]


def test_whoever_misses_the_automatic_deal_is_not_waited_for_next_time():
    evening = Evening(2)
    evening.top_of_shoe = deck("A K", dealer="T 8")
    evening.do("ann", "auto-deal", to="on")
    evening.do("ann", "bet", amount=1_000)
    evening.wait(30)
    evening.do("ann", "bet", amount=1_000)
    evening.wait(0)
    assert evening.room.table.rounds_played == 2


@pytest.mark.parametrize("goes", ["leaves", "closes the page"])
def test_the_role_goes_to_someone_who_is_playing_and_they_are_told(goes):
    evening = Evening(4)
    evening.do("bo", "sit-out")
    evening.close_page("cy")
    evening.do("ann", "leave") if goes == "leaves" else evening.close_page("ann")
    evening.wait(25)
    assert evening.room.acting_host.text == "Di"
    told = "You are the host now." if goes == "leaves" else "You deal while Ann is away."
    assert [evening.words(browser, "news") for browser in ("bo", "di")] == ["", told]


def test_a_stand_in_keeps_the_role_when_an_earlier_seat_comes_back():
    evening = Evening(3)
    evening.close_page("ann", "bo")
    evening.wait(25)
    evening.open_page("bo")
    assert evening.room.stand_in.text == "Cy"


def test_a_skip_never_lands_on_the_next_player_or_the_next_card():
    evening = Evening(3)
    evening.deal(deck("T 9", "2 3", "4 4", dealer="T 8", draws="5"))
    evening.do("ann", "stand")
    for move in ("hit", "stand"):
        evening.wait(15)
        skip = evening.page("ann").form_of("skip")
        assert skip["player"] == "Bo"
        evening.do("bo", move)
        with refused(WebReason.MOVED_ON):
            evening.do("ann", "skip", **skip)
    with refused(WebReason.MOVED_ON):
        evening.do("ann", "skip", **skip | {"player": "Cy"})
    assert evening.waiting_for == ["Cy"]


@pytest.mark.parametrize("break_", ["a pause", "a talk before the deal"])
def test_a_break_costs_nobody_their_turn(break_):
    evening = Evening(4)
    evening.top_of_shoe = deck("T 9", "5 3", "5 6", "9 9", dealer="T 8")
    for browser in evening.room.seated_browsers:
        evening.do(browser, "bet", amount=1_000)
    if break_ == "a pause":
        evening.do("ann", "deal")
        evening.do("ann", "pause")
    evening.wait(300)
    evening.do("ann", "resume" if break_ == "a pause" else "deal")
    evening.do("ann", "stand")
    evening.wait(29)
    assert (evening.waiting_for, len(evening.present)) == (["Bo"], 4)


def test_a_host_who_bet_and_walked_off_is_not_waited_for_again_on_their_turn():
    evening = Evening(2)
    evening.top_of_shoe = TWO_HANDS
    for browser in ("ann", "bo"):
        evening.do(browser, "bet", amount=1_000)
    evening.wait(30)
    evening.do("bo", "deal")
    evening.wait(3)
    assert evening.waiting_for == ["Bo"]
