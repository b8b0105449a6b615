"""Turn clocks, the automatic deal, and what the system's own clock can do to them."""

import pytest

from blackjack_core import CASINO, Phase
from tests.support.decks import deck
from tests.support.evening import Evening
from tests.support.refusals import refused
from web.rooms import timers
from web.text.reasons import WebReason

TWO_HANDS = deck("T 2", "T 9", dealer="T 8", draws="2")


def clock_of(evening, browser):
    clock = evening.page(browser).select_one("[data-deadline]")
    return clock and float(clock["data-deadline"]) - evening.now


def test_the_hand_stands_when_its_time_runs_out():
    evening = Evening(2)
    evening.deal(TWO_HANDS)
    evening.wait(29.9)
    assert evening.waiting_for == ["Ann"]
    evening.wait(0.1)
    assert (evening.waiting_for, evening.cards("Ann")) == (["Bo"], ["T", "2"])


def test_insurance_is_declined_for_whoever_has_not_answered():
    evening = Evening(2, CASINO)
    evening.deal(deck("T 9", "T 9", dealer="A K"))
    evening.wait(20)
    evening.do("bo", "insure")
    evening.wait(10)
    assert evening.chips == {"Ann": 99_000, "Bo": 100_000}


def test_each_decision_gets_a_whole_clock_and_chat_buys_no_time():
    evening = Evening(2)
    evening.deal(TWO_HANDS)
    evening.wait(10)
    evening.do("ann", "say", text="hmm")
    assert clock_of(evening, "ann") == clock_of(evening, "bo") == 20
    evening.do("ann", "hit")
    assert clock_of(evening, "ann") == 30


@pytest.mark.parametrize(("choice", "seconds"), [("15", 15), ("60", 60), ("off", None)])
def test_the_host_picks_the_clock(choice, seconds):
    evening = Evening(2)
    evening.deal(TWO_HANDS)
    evening.do("ann", "clock", to=choice)
    assert clock_of(evening, "ann") == seconds


def test_only_someone_alone_at_the_table_has_no_clock():
    evening = Evening()
    evening.deal(deck("T 9", dealer="T 8"))
    assert evening.room.due_at is None
    evening.do("bo", "sit", name="Bo")
    evening.wait(30)
    assert evening.chips == {"Ann": 101_000, "Bo": 100_000}


def test_a_pause_stops_the_clock_and_the_play():
    evening = Evening(2)
    evening.deal(TWO_HANDS)
    evening.do("ann", "pause")
    with refused(WebReason.PAUSED):
        evening.do("ann", "hit")
    evening.wait(600)
    evening.do("ann", "resume")
    assert (evening.waiting_for, clock_of(evening, "ann")) == (["Ann"], 30)


def test_a_server_that_slept_through_a_deadline_gives_the_time_back():
    evening = Evening(2)
    evening.deal(TWO_HANDS)
    evening.now += 3_600
    evening.wait(0)
    assert (evening.waiting_for, clock_of(evening, "ann")) == (["Ann"], 30)


def test_no_wait_outlasts_its_own_length_when_the_clock_is_set_back():
    evening = Evening(3)
    evening.do("ann", "add-bot")
    evening.close_page("ann", "cy")
    evening.do("bo", "bet", amount=1_000)
    evening.do("ann", "approve", claim=evening.ask_for("Cy"))
    evening.ask_for("Bo", "another")
    evening.now -= 3_600
    deadlines = timers.schedule(evening.room, evening.now).deadlines
    assert len(deadlines) == 6
    assert all(each.at == evening.now + each.seconds for each in deadlines.values())


def test_a_restart_renews_turn_clocks_and_no_other_wait():
    evening = Evening(2)
    evening.deal(TWO_HANDS)
    evening.ask_for("Bo")
    evening.wait(20)
    evening.save(timers.with_fresh_clocks(evening.room))
    assert sorted(each.at - evening.now for each in evening.room.deadlines.values()) == [30, 580]


def test_the_automatic_deal_waits_for_everyone_present_who_is_not_sitting_out():
    evening = Evening(4)
    evening.top_of_shoe = TWO_HANDS
    evening.close_page("di")
    evening.do("ann", "auto-deal", to="on")
    evening.do("cy", "sit-out")
    evening.do("ann", "bet", amount=1_000)
    evening.wait(5)
    assert evening.room.table.phase is Phase.BETTING
    evening.do("bo", "bet", amount=1_000)
    evening.wait(0)
    assert [player.name.text for player in evening.room.table.round.players] == ["Ann", "Bo"]


def test_the_automatic_deal_goes_one_clock_after_the_first_bet_and_bets_for_nobody():
    evening = Evening(3)
    evening.top_of_shoe = TWO_HANDS
    evening.do("ann", "auto-deal", to="on")
    assert evening.room.due_at is None
    evening.do("ann", "bet", amount=1_000)
    evening.wait(20)
    evening.do("bo", "bet", amount=1_000)
    assert clock_of(evening, "cy") == 10
    evening.wait(10)
    assert evening.waiting_for == ["Ann"]
    assert evening.chips == {"Ann": 99_000, "Bo": 99_000, "Cy": 100_000}
