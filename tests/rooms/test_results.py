"""A result has the felt until its viewer goes on, and then a match's felt is the race."""

import pytest
from msgspec.structs import replace

from blackjack_core import CASINO, Name, Phase
from tests.rooms.test_matches import after, play_round
from tests.support.decks import deck
from tests.support.evening import Evening
from web.rooms.timers.between_rounds import DRAW_SECONDS, RESULT_SECONDS
from web.views.scene import Scene


def at_result(evening, *browsers):
    scene = Scene(evening.room)
    frames = [scene.tv_frame if each == "tv" else scene.frame(each) for each in browsers]
    return [frame.marks["result"] == "yes" for frame in frames]


def race(evening, browser):
    return [" ".join(row.text.split()) for row in evening.page(browser).select("[data-runner]")]


def with_bo_ahead():
    evening = after(0)
    play_round(evening, "T T", "T 8", "T 9")
    play_round(evening, "T 8", "T T", "T 9", bets=[5_000, 20_000])
    return evening


def test_a_result_is_under_its_own_number_until_each_player_goes_on():
    evening = with_bo_ahead()
    assert evening.words("bo", "outcome") == "+20,000 20 beats 19 Up to 1st"
    assert evening.words("cy", "outcome") == "±0 Push at 19 You have 100,000"
    evening.do("bo", "next-bet")
    assert at_result(evening, "ann", "bo", "watcher", "tv") == [True, False, True, True]
    assert [evening.words(each, "progress")[:7] for each in ("ann", "bo")] == ["Round 2", "Round 3"]
    assert (evening.words("bo", "outcome"), race(evening, "ann")) == ("", [])


def test_neither_a_bet_taken_back_nor_a_new_seat_brings_up_the_last_result():
    evening = with_bo_ahead()
    evening.do("ann", "bet", amount=5_000)
    evening.do("ann", "withdraw")
    evening.do("di", "sit", name="Di")
    assert at_result(evening, "ann", "di", "bo") == [False, False, True]


def test_with_other_bets_the_hand_has_a_line_of_its_own():
    evening = Evening(1, CASINO)
    evening.top_of_shoe = deck("9H 9D", dealer="AS 8C")
    evening.do("ann", "bet", amount=2_000, **{"perfect-pairs": 100})
    for command in ("deal", "insure", "stand"):
        evening.do("ann", command)
    assert evening.words("ann", "outcome").replace("\N{MINUS SIGN}", "-") == (
        "-1,800 18 loses to 19 -2,000 Insurance -1,000 Pairs +1,200 You have 98,200"
    )


@pytest.mark.parametrize(("dealer", "draws"), [("K 9", ""), ("2 3", "2 2 K")])
def test_whoever_stays_on_a_matchs_result_still_has_a_whole_clock_to_bet(dealer, draws):
    evening = after(0, people=2)
    evening.deal(deck("T 9", "T 9", dealer=dealer, draws=draws))
    for browser in ("ann", "bo"):
        evening.do(browser, "stand")
    evening.do("ann", "bet", amount=1_000)
    evening.wait(RESULT_SECONDS + DRAW_SECONDS * len(draws.split()) - 0.5)
    assert at_result(evening, "bo", "tv") == [True, True]
    evening.wait(0.5)
    assert at_result(evening, "bo", "tv") == [False, False]
    evening.wait(evening.room.options.clock - 0.5)
    assert evening.room.table.phase is Phase.BETTING
    evening.wait(0.5)
    assert evening.room.table.phase is Phase.PLAYING


def test_an_open_games_result_stays_until_soon_after_a_friend_has_bet():
    evening = Evening(2)
    evening.play_a_round()
    evening.wait(600)
    evening.do("ann", "bet", amount=1_000)
    evening.wait(RESULT_SECONDS - 1)
    assert at_result(evening, "bo") == [True]
    evening.wait(1)
    assert (at_result(evening, "bo"), evening.present) == ([False], ["Ann", "Bo"])


def test_the_race_has_places_movement_bets_and_chips_and_one_tap_catches_the_leader():
    evening = with_bo_ahead()
    evening.wait(RESULT_SECONDS)
    evening.do("ann", "bet-target", **evening.page("ann").form_of("bet-target"))
    assert race(evening, "watcher") == [
        "1 Bo 2 Chips 119,000",
        "2 Cy Chips 100,000",
        "3 Ann 2 At stake 23,100 Chips 96,000",
    ]
    page = evening.page("bo")
    assert [each["aria-label"] for each in page.select("li .moved")] == ["Up 2", "Down 2"]
    assert page.select_one("li[aria-current]")["data-runner"] == "Bo"
    assert evening.words("bo", "do-bet-target") == "Stay ahead 18,900"
    assert "1 of 3 has bet" in evening.words("bo", "status")


def test_a_side_bets_win_moves_no_place_before_the_rounds_result():
    evening = Evening(2, CASINO)
    evening.play_a_round()
    evening.top_of_shoe = deck("9H 9D", "T 9", dealer="KS 8C")
    evening.do("ann", "bet", amount=1_000, **{"perfect-pairs": 1_000})
    evening.do("bo", "bet", amount=1_000)
    evening.do("ann", "deal")
    assert evening.words("ann", "progress") == "Round 2"
    for browser in ("ann", "bo"):
        evening.do(browser, "stand")
    assert evening.words("ann", "progress") == "Round 2 You: 1st · 11,000 ahead of Bo"


def test_whoever_stays_on_an_open_games_result_still_has_a_whole_clock_to_bet():
    evening = Evening(2)
    evening.do("ann", "auto-deal", to="on")
    evening.play_a_round()
    evening.do("ann", "bet", amount=1_000)
    evening.wait(RESULT_SECONDS + evening.room.options.clock - 0.5)
    assert (evening.room.table.phase, evening.present) == (Phase.BETTING, ["Ann", "Bo"])
    evening.wait(0.5)
    assert evening.present == ["Ann"]


def test_the_bet_that_a_place_calls_for_takes_no_side_bet_from_its_form():
    evening = Evening(2, replace(CASINO, match_rounds=5))
    evening.do("ann", "bet-target", target=100_000, **{"perfect-pairs": 1_000})
    assert evening.room.table.stake_of(Name("Ann")) == 100_000


def test_deal_says_when_it_would_leave_me_out_or_stake_side_bets():
    evening = Evening(2)
    evening.do("bo", "bet", amount=1_000)
    assert evening.page("ann").select_one("#do-deal .as-it-is").text == "Deal without me"
    evening.do("ann", "bet", amount=1_000)
    assert evening.page("ann").select_one("#do-deal .as-it-is").text == "Deal"
    alone = Evening(1, CASINO)
    alone.top_of_shoe = deck("A K", dealer="9 8")
    alone.do("ann", "deal", amount=2_000, **{"perfect-pairs": 100, "21+3": 200})
    assert alone.words("ann", "do-deal") == "Deal 2,000 and 300 on the side"


def test_after_a_rebuy_the_bet_that_lost_everything_is_not_suggested():
    evening = Evening(1)
    evening.top_of_shoe = deck("T 7", dealer="T 8")
    evening.do("ann", "deal", amount=100_000)
    for command in ("stand", "rebuy"):
        evening.do("ann", command)
    assert evening.words("ann", "do-deal") == "Deal 1,000"
