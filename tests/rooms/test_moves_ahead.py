"""In turn, a waiting player can choose their first move ahead."""

import pytest

from blackjack_core import CASINO, Reason
from tests.support.decks import deck
from tests.support.evening import Evening
from tests.support.refusals import refused
from web.text.reasons import WebReason


@pytest.fixture
def evening():
    evening = Evening(3, CASINO)
    evening.deal(deck("T 9", "2 3", "8 8", dealer="T 8", draws="4 5 6"))
    return evening


def offered(evening, browser):
    return {button["id"] for button in evening.page(browser).select("button.ahead")}


def test_a_waiting_player_is_offered_the_moves_of_their_own_hand(evening):
    assert offered(evening, "ann") == set()
    assert offered(evening, "bo") == {f"ahead-{m}" for m in ("hit", "stand", "double", "surrender")}
    assert "ahead-split" in offered(evening, "cy")
    with refused(Reason.MOVE_NOT_ALLOWED):
        evening.do("bo", "ahead", move="split")


def test_only_the_first_move_is_made_and_only_when_the_turn_comes(evening):
    evening.do("bo", "ahead", move="hit")
    assert evening.cards("Bo") == ["2", "3"]
    evening.do("ann", "stand")
    assert (evening.waiting_for, evening.cards("Bo")) == (["Bo"], ["2", "3", "4"])


def test_moves_chosen_ahead_follow_each_other_to_the_end_of_the_round(evening):
    evening.do("cy", "ahead", move="stand")
    evening.do("bo", "ahead", move="double")
    evening.do("ann", "stand")
    assert evening.chips == {"Ann": 101_000, "Bo": 98_000, "Cy": 99_000}


def test_it_can_be_changed_or_taken_back(evening):
    evening.do("bo", "ahead", move="hit")
    evening.do("bo", "ahead", move="stand")
    evening.do("cy", "ahead", move="stand")
    (chosen,) = evening.page("cy").select("form:has([aria-pressed=true]) [name=move]")
    evening.do("cy", "ahead", move=chosen["value"])
    evening.do("ann", "stand")
    assert (evening.waiting_for, evening.cards("Bo")) == (["Cy"], ["2", "3"])


def test_nobody_else_can_tell(evening):
    before = [str(evening.page(browser)) for browser in ("ann", "cy", "watcher")]
    evening.do("bo", "ahead", move="double")
    assert [str(evening.page(browser)) for browser in ("ann", "cy", "watcher")] == before


def test_a_choice_that_arrives_with_the_turn_is_made_once(evening):
    form = evening.page("bo").form_of("ahead") | {"move": "hit"}
    evening.do("ann", "stand")
    evening.do("bo", "ahead", **form)
    with refused(WebReason.MOVED_ON):
        evening.do("bo", "ahead", **form)
    assert evening.cards("Bo") == ["2", "3", "4"]


def test_a_choice_does_not_outlive_its_round_or_its_seat(evening):
    stale = evening.page("cy").form_of("ahead")
    evening.do("bo", "ahead", move="hit")
    evening.do("bo", "leave")
    for browser in ("ann", "cy"):
        evening.do(browser, "stand")
    assert evening.cards("Bo") == ["2", "3"]
    evening.deal(deck("T 9", "2 3", dealer="T 8"))
    with refused(WebReason.MOVED_ON):
        evening.do("cy", "ahead", **stale)
