"""A match runs by itself from Start to the podium."""

import copy
import random

import pytest
from msgspec.structs import replace

from blackjack_core import PARTY, Name, Phase, PlaceBet
from tests.support.decks import deck
from tests.support.evening import Evening
from tests.support.refusals import refused
from web.rooms.bot_bets import bet_of
from web.rooms.timers.between_rounds import RESULT_SECONDS
from web.text.reasons import WebReason
from web.views.controls import ResumeView
from web.views.part import NOTHING
from web.views.scene import Scene

SHORT = replace(PARTY, match_rounds=5, twists=False)


def play_round(evening, *hands, bets=()):
    """Against the dealer's 19. With no hands given, everyone pushes."""
    table = evening.room.table
    evening.top_of_shoe = deck(*hands or ["T 9"] * len(table.seats.taken), dealer="K 9")
    amounts = [*bets, *[table.stakes.minimum] * 12]
    for browser, amount in zip(evening.room.seated_browsers, amounts, strict=False):
        evening.do(browser, "bet", amount=amount)
    evening.do("ann", "deal")
    for browser in evening.room.seated_browsers:
        evening.do(browser, "stand")
    while evening.waiting_for:
        evening.wait(0.1)


def after(rounds, people=3):
    evening = Evening(people, SHORT)
    for _ in range(rounds):
        play_round(evening)
    evening.top_of_shoe = deck(*["T 9"] * people, dealer="K 9")
    return evening


def test_the_lobby_waits_for_start_which_deals_everyone_in():
    evening = after(0)
    evening.do("bo", "bet", amount=5_000)
    evening.wait(170)
    assert "deal" not in evening.page("bo").commands
    evening.wait(3_600)
    assert "5 rounds against the dealer" in evening.words("watcher", "lobby")
    assert evening.page("ann").select_one("#do-deal .as-it-is").text == "Start"
    evening.do("ann", "deal")
    evening.wait(29)
    assert evening.chips == {"Ann": 99_000, "Bo": 95_000, "Cy": 99_000}
    assert evening.waiting_for == ["Ann", "Bo", "Cy"]


def test_a_result_stays_up_though_everyone_has_bet_and_then_nobody_taps_deal():
    evening = after(1)
    for browser in ("ann", "bo", "cy"):
        evening.do(browser, "bet", amount=1_000)
    evening.wait(5.9)
    assert evening.room.table.phase is Phase.BETTING
    evening.wait(0.1)
    assert evening.room.table.phase is Phase.PLAYING


def test_the_round_is_dealt_one_clock_after_betting_opened_and_the_host_cannot_cut_that_short():
    evening = after(1)
    evening.wait(10)
    evening.do("ann", "bet", amount=2_000)
    assert "deal" not in evening.page("ann").commands
    with refused(WebReason.BETS_STILL_OPEN):
        evening.do("ann", "deal")
    evening.wait(RESULT_SECONDS + 20)
    assert evening.chips == {"Ann": 98_000, "Bo": 99_000, "Cy": 99_000}


def test_a_round_that_ends_at_its_deal_leaves_a_whole_clock_and_its_result_for_the_next():
    evening = after(1)
    evening.top_of_shoe = deck(*["T 9"] * 3, dealer="A K")
    for browser in ("ann", "bo"):
        evening.do(browser, "bet", amount=2_000)
    evening.wait(RESULT_SECONDS + 31)
    assert (evening.room.table.rounds_played, evening.present) == (2, ["Ann", "Bo"])
    for seconds in (4, 0):
        for browser in ("ann", "bo"):
            evening.do(browser, "bet", amount=5_000)
        evening.wait(seconds)
        if seconds:
            evening.do("ann", "deal")
    evening.wait(5.9)
    assert evening.room.table.rounds_played == 3


def test_someone_content_with_the_minimum_has_time_to_play_it():
    evening = after(1, people=2)
    evening.do("ann", "bet", amount=1_000)
    evening.wait(RESULT_SECONDS + 39)
    evening.do("bo", "stand")
    assert evening.present == ["Ann", "Bo"]


def test_an_absent_player_is_not_waited_for_and_their_hand_stands_at_once():
    evening = after(1)
    evening.close_page("cy")
    evening.wait(6)
    for browser in ("ann", "bo"):
        evening.do(browser, "bet", amount=1_000)
    evening.wait(0)
    assert (evening.waiting_for, evening.cards("Cy")) == (["Ann", "Bo"], ["T", "9"])


@pytest.mark.parametrize("is_in_play", [False, True])
def test_with_nobody_present_it_waits(is_in_play):
    evening = after(1)
    evening.do("ann", "add-bot")
    evening.top_of_shoe = deck(*["T 9"] * 4, dealer="K 9")
    if is_in_play:
        for browser in ("ann", "bo", "cy"):
            evening.do(browser, "bet", amount=1_000)
        evening.do("ann", "deal")
    evening.close_page("ann", "bo", "cy")
    evening.wait(3_600)
    assert (evening.room.table.rounds_played, evening.room.due_at) == (1, None)


def test_every_screen_shows_the_round_my_place_and_the_leader_and_announces_what_changes():
    evening = after(0)
    play_round(evening, "T 8", "T T", "T 9")
    evening.wait(RESULT_SECONDS)
    assert [evening.words(each, "progress") for each in ("ann", "bo", "watcher")] == [
        "Round 2 of 5 You: 3rd · 2,000 behind Bo",
        "Round 2 of 5 You: 1st · 1,000 ahead of Cy",
        "Round 2 of 5 Bo leads",
    ]
    notices = []
    for _ in range(3):
        play_round(evening)
        notices.append([each.text.strip() for each in evening.page("cy").select(".notice")])
    assert notices == [
        ["The minimum bet is now 5,000."],
        [],
        ["Last round! Secret bets, from 10,000."],
    ]


def test_someone_who_was_topped_up_is_told():
    evening = after(0)
    play_round(evening, "T 9", "T 8", "T 9", bets=[1_000, 100_000])
    assert ["topped up" in evening.words(each, "news") for each in ("bo", "cy")] == [True, False]


def test_nothing_that_others_get_depends_on_a_last_rounds_bet_and_neither_does_a_bot():
    start = after(4)
    start.do("ann", "add-bot")
    seen = []
    for amount in (10_000, 77_700):
        evening = copy.deepcopy(start)
        evening.do("bo", "bet", amount=amount)
        evening.wait(RESULT_SECONDS)
        scene = Scene(evening.room)
        frames = [scene.frame(browser) for browser in ("ann", "cy", "watcher")]
        bots_bet = evening.room.table.stake_of(Name("Robo"))
        seen.append((frames, scene.tv_frame, scene.dealers_turn(Name("Ann"), frames[0]), bots_bet))
        assert evening.page("bo").chips["Bo"] == 100_000 - amount
    assert seen[0] == seen[1]
    assert evening.page("ann").select_one("[data-name=Bo] .wager").text == "?"
    assert evening.page("ann").select_one("[data-runner=Bo] .placed").text == "?"


def test_the_podium_has_everyone_and_true_awards_and_a_rematch_is_one_tap():
    evening = after(0)
    play_round(evening, "T 8", "T T", "T 9", bets=[20_000])
    for _ in range(4):
        play_round(evening, "T T", "T 9", "T 9", bets=[10_000])
    page = evening.page("watcher")
    rows = page.select("[data-place]")
    places = [(li["data-place"], li["data-name"], li["data-chips"]) for li in rows]
    assert places == [("1", "Ann", "120000"), ("2", "Bo", "101000"), ("3", "Cy", "100000")]
    assert [" ".join(award.text.split()) for award in page.select(".awards > div")] == [
        *("Biggest win Ann +10,000", "Best comeback Ann +40,000", "Most wins in a row Ann 4")
    ]
    scene = Scene(evening.room)
    assert scene.dealers_turn(None, scene.tv_frame)[-1].linger_ms > 0
    with refused(WebReason.HOST_ONLY):
        evening.do("bo", "rematch")
    evening.do("ann", "rematch")
    with refused(WebReason.MOVED_ON):
        evening.do("ann", "rematch")
    assert set(evening.chips.values()) == {100_000}


def test_next_week_a_friend_starts_the_rematch_if_the_host_is_not_there():
    evening = after(5)
    evening.close_page("ann", "bo", "cy")
    evening.wait(7 * 24 * 3_600)
    evening.open_page("cy")
    assert evening.do("cy", "rematch").table.is_in_lobby


def test_next_week_the_host_frees_the_seats_of_those_who_have_not_come_back():
    evening = after(5)
    with refused(WebReason.MOVED_ON):
        evening.do("ann", "free-seats")
    evening.close_page("cy")
    evening.wait(600)
    evening.do("ann", "rematch")
    assert evening.words("ann", "news") == "Away, and left out until they come: 1 Free their seats"
    assert list(evening.do("ann", "free-seats").seated_browsers) == ["ann", "bo"]
    evening.do("cy", "sit", name="Cy")
    assert evening.room.table.chips_of(Name("Cy")) == 100_000


def test_whoever_bets_is_told_the_minimum_and_gets_no_chip_far_below_it():
    assert after(3).words("bo", "status").startswith("Bet 5,000 or more")
    evening = after(3)
    play_round(evening, "T 9", "T 7", "T 9", bets=(5_000, 80_000))
    assert Scene(evening.room).frame("bo").parts["controls"].chips == (5_000, 10_000)


def bots_bets(rounds_played, their_profit):
    """Robo's, Pixel's and Bolt's, with Ann at 100,000."""
    evening = Evening(1, PARTY)
    for _ in range(3):
        evening.do("ann", "add-bot")
    table = replace(evening.room.table, rounds_played=rounds_played)
    table = replace(table, game=replace(table.game, is_match=True, last_round=15))
    bets = {}
    for name in evening.room.bots:
        seat = table.seats[name]
        its_table = table.with_seat(replace(seat, bankroll=seat.bankroll.settle(their_profit)))
        bets[name.text] = bet_of(its_table, name, random.Random(0))
        assert its_table.allows(PlaceBet(name, bets[name.text]))
    return bets


def test_bots_bet_by_their_temperament_their_place_and_the_rounds_left():
    level = bots_bets(0, 0)
    assert level["Pixel"] < level["Robo"] < level["Bolt"]
    early, late, last = (bots_bets(played, -30_000) for played in (0, 12, 14))
    assert all(early[name] < late[name] < last[name] for name in level)
    assert min(last.values()) > 30_000
    assert max(bots_bets(14, 40_000).values()) <= 20_000


def test_a_guest_can_end_a_long_pause_on_the_podium():
    evening = after(5, people=2)
    evening.do("ann", "pause")
    assert Scene(evening.room).frame("bo").parts["controls"] is NOTHING
    evening.wait(180)
    assert isinstance(Scene(evening.room).frame("bo").parts["controls"], ResumeView)
