"""Skip is for a hand that is holding the table up, and never for one that is being played."""

import pytest

from blackjack_core import Reason
from tests.rooms.test_matches import after
from tests.support.decks import deck
from tests.support.evening import Evening
from tests.support.refusals import refused
from web.rooms.timers.between_rounds import RESULT_SECONDS
from web.text.reasons import WebReason


def assert_cannot_skip(evening, browser, reason):
    assert "skip" not in evening.page(browser).commands
    with refused(reason):
        evening.do(browser, "skip")


@pytest.mark.parametrize("clock", ["30", "60", "off"])
def test_in_an_open_game_each_decision_gets_fifteen_seconds(clock):
    evening = Evening(2)
    evening.do("ann", "clock", to=clock)
    evening.deal(deck("T 9", "2 3", dealer="T 8", draws="4"))
    evening.do("ann", "stand")
    evening.wait(15)
    evening.do("bo", "hit")
    evening.wait(14.9)
    assert_cannot_skip(evening, "ann", WebReason.SKIP_TOO_SOON)
    evening.wait(0.1)
    evening.do("ann", "skip", **evening.page("ann").form_of("skip"))
    assert evening.waiting_for == []


def test_in_an_open_game_someone_who_is_away_can_be_skipped_at_once():
    evening = Evening(2)
    evening.deal(deck("T 9", "2 3", dealer="T 8"))
    evening.do("ann", "stand")
    evening.close_page("bo")
    assert not evening.do("ann", "skip").table.is_in_play


def test_in_a_match_a_stand_in_skips_nobody_whose_clock_is_running():
    evening = after(1)
    for browser in ("bo", "cy"):
        evening.do(browser, "bet", amount=50_000)
    evening.wait(RESULT_SECONDS + 30)
    evening.do("bo", "stand")
    assert (evening.room.stand_in.text, evening.waiting_for) == ("Bo", ["Ann", "Cy"])
    assert_cannot_skip(evening, "bo", WebReason.CLOCK_IS_RUNNING)
    evening.wait(29)
    assert_cannot_skip(evening, "bo", WebReason.CLOCK_IS_RUNNING)


def test_in_a_match_removing_a_rival_is_no_way_to_stand_their_hand():
    evening = after(0)
    evening.do("ann", "deal")
    with refused(Reason.ROUND_IN_PLAY):
        evening.do("ann", "remove", player="Bo")
    evening.do("bo", "stand")
    assert "bo" not in evening.do("ann", "remove", player="Bo").seated_browsers


def test_a_host_gains_nothing_by_turning_a_matchs_clock_off():
    evening = after(0)
    evening.do("ann", "deal")
    evening.do("ann", "stand")
    evening.wait(20)
    evening.do("ann", "clock", to="off")
    evening.wait(14)
    assert_cannot_skip(evening, "ann", WebReason.CLOCK_IS_RUNNING)
    evening.wait(1)
    assert "skip" in evening.page("ann").commands
