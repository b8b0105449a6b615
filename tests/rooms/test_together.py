"""Everyone decides at once, each on their own clock."""

import pytest
from msgspec.structs import replace

from blackjack_core import CASINO, Phase, Reason
from blackjack_core.rules import Order
from tests.support.decks import deck
from tests.support.evening import Evening
from tests.support.refusals import refused
from web.history.grading import grade
from web.history.recording import record
from web.text.reasons import WebReason

TOGETHER = replace(CASINO, order=Order.TOGETHER)


@pytest.fixture
def evening():
    evening = Evening(3, TOGETHER)
    evening.deal(deck("2 3", "4 5", "T 9", dealer="T 8", draws="6 7 8"))
    return evening


def test_everyone_is_asked_and_cards_leave_in_the_order_of_the_moves(evening):
    assert evening.page("watcher").in_turn == ["Ann", "Bo", "Cy"]
    for browser in ("bo", "ann"):
        evening.do(browser, "hit")
    assert (evening.cards("Bo"), evening.cards("Ann")) == (["4", "5", "6"], ["2", "3", "7"])


def test_a_double_tap_draws_once_and_nobodys_move_voids_anothers(evening):
    anns, bos = (evening.page(browser).form_of("hit") for browser in ("ann", "bo"))
    evening.do("ann", "hit", **anns)
    evening.do("cy", "stand")
    evening.do("bo", "hit", **bos)
    for browser, form in (("ann", anns), ("bo", bos)):
        with refused(WebReason.MOVED_ON):
            evening.do(browser, "hit", **form)
    assert (len(evening.cards("Ann")), len(evening.cards("Bo"))) == (3, 3)


def test_each_player_has_a_clock_of_their_own(evening):
    evening.wait(20)
    evening.do("bo", "hit")
    clocks = [evening.page(each).select_one(".clock")["data-deadline"] for each in ("ann", "bo")]
    assert [float(deadline) - evening.now for deadline in clocks] == [10, 30]
    evening.wait(10)
    assert evening.waiting_for == ["Bo"]


def test_the_host_skips_one_player_and_there_is_no_turn_to_choose_ahead_for(evening):
    evening.do("ann", "stand")
    evening.wait(15)
    assert [each.text for each in evening.page("ann").select(".corner button")] == [
        "Skip Bo",
        "Skip Cy",
    ]
    evening.do("ann", "skip", player="Cy")
    assert evening.waiting_for == ["Bo"]
    with refused(Reason.NO_TURN_AHEAD):
        evening.do("cy", "ahead", move="hit")


def test_bots_decide_at_the_same_time():
    evening = Evening(1, TOGETHER)
    for _ in range(3):
        evening.do("ann", "add-bot")
    evening.deal(deck(*["T 9"] * 4, dealer="9 8"))
    evening.wait(1.5)
    assert evening.waiting_for == ["Ann"]


def test_each_decision_is_graded_against_its_own_hand(evening):
    for browser, move in (("cy", "stand"), ("bo", "hit"), ("ann", "stand"), ("bo", "stand")):
        evening.do(browser, move)
    room = evening.room
    assert room.table.phase is Phase.BETTING
    grades = grade(record(room.table.round, room.shuffles.on_the_felt, game=1))
    marks = {
        name: (each.decisions - len(each.mistakes), each.decisions) for name, each in grades.items()
    }
    assert marks == {"Ann": (0, 1), "Bo": (1, 2), "Cy": (1, 1)}
