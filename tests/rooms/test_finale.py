"""A match's last round, frame by frame, and the season that follows it."""

import pytest
from msgspec.structs import replace

from blackjack_core import PARTY, Order
from tests.support.decks import BO, deck
from tests.support.evening import Evening
from tests.support.finales import games_up_to, shown_between
from tests.support.guests import Page
from tests.support.patched import html_of, templates
from tests.support.refusals import refused
from web.live.broadcast import Broadcast
from web.live.screens import Screen, Screens
from web.rooms.timers.between_rounds import RESULT_SECONDS
from web.text.reasons import WebReason
from web.views.part import NOTHING
from web.views.scene import Scene

SHORT = replace(PARTY, match_rounds=5, twists=False)
BROWSERS = ("ann", "bo", "cy")
# Ann wins if the dealer busts or makes 17, Cy on 18 or 19, and Bo on 20 or 21.
HANDS = ("T 8", "T 7", "T T")


def play_out(evening):
    for browser in evening.room.seated_browsers:
        evening.do(browser, "stand")


def with_last_bets(rules=SHORT):
    """Bo leads with 120,000. Ann has 100,000 and Cy 90,000, and both are all in."""
    evening = Evening(3, rules)
    evening.deal(deck("T 9", "T T", "T 8", dealer="K 9"), amount=10_000)
    play_out(evening)
    evening.deal(deck("T 9", "T T", "T 9", dealer="K 9"), amount=10_000)
    play_out(evening)
    for _ in range(2):
        evening.deal(deck("T 9", "T 9", "T 9", dealer="K 9"), amount=10_000)
        play_out(evening)
    for browser, amount in zip(BROWSERS, (100_000, 10_000, 90_000), strict=True):
        evening.do(browser, "bet", amount=amount)
    return evening


def deal(evening, dealer="T 6", draws="2"):
    evening.top_of_shoe = deck(*HANDS, dealer=dealer, draws=draws)
    return evening.room, evening.do("ann", "deal")


def to_the_end(evening):
    evening.do("ann", "stand")
    return evening.do("bo", "stand"), evening.do("cy", "stand")


def page_of(frame):
    return Page("".join(html_of(*part, "en") for part in frame.parts.items()), "html.parser")


def words(frame, selector):
    return [" ".join(each.text.split()) for each in page_of(frame).select(selector)]


@pytest.mark.parametrize(("dealer", "ends_at_once"), [("T 6", False), ("A K", True)])
def test_bets_are_turned_from_last_place_up_before_any_card(dealer, ends_at_once):
    before, after = deal(with_last_bets(), dealer)
    assert bool(after.table.game.result) == ends_at_once
    *turned, dealt = shown_between(before, after, "a watcher")[:4]
    assert [words(each, "[data-runner] .placed") for each in turned] == [
        ["?", "?", "At stake 90,000"],
        ["?", "At stake 100,000", "At stake 90,000"],
        ["At stake 10,000", "At stake 100,000", "At stake 90,000"],
    ]
    assert words(turned[0], "#status [data-announce]") == ["Cy All in 90,000"]
    assert [words(each, ".owned")[0] for each in turned] == ["Chips 120,000"] * 3
    assert not any(page_of(each).select("[data-card], [data-place]") for each in turned)
    assert len(page_of(dealt).select("[data-card]")) == 8


def test_a_result_that_is_cut_short_gives_way_to_the_bets_on_a_tv():
    before, after = deal(with_last_bets())
    first = shown_between(before, after, "tv")[0]
    assert (first.marks["result"], words(first, ".round")) == ("no", ["Round 5 of 5"])
    assert words(first, ".wager") == ["?", "?", "90,000"]


@pytest.mark.parametrize("order", Order)
def test_no_clock_runs_until_the_bets_have_been_turned(order):
    evening = with_last_bets(replace(SHORT, order=order))
    shown = shown_between(*deal(evening), "ann")
    evening.wait(sum(each.linger_ms for each in shown) / 1000 + evening.room.options.clock)
    assert evening.waiting_for[0] == "Ann"
    evening.wait(1)
    assert "Ann" not in evening.waiting_for


def test_an_idle_player_cannot_be_skipped_while_the_bets_are_turned():
    evening = with_last_bets()
    evening.do("bo", "withdraw")
    evening.top_of_shoe = deck(*HANDS, dealer="T 6")
    evening.wait(RESULT_SECONDS + evening.room.options.clock)
    assert (evening.waiting_for, evening.present) == (["Ann", "Bo", "Cy"], ["Ann", "Cy"])
    with refused(WebReason.CLOCK_IS_RUNNING):
        evening.do("ann", "skip", player="Bo", decision=evening.room.table.decisions[BO].id)


def test_the_games_are_read_once_for_a_podium_and_never_in_play():
    def read_games(room):
        reads.append(room.table.rounds_played)
        return games_up_to(room)

    evening, screens, reads = with_last_bets(), Screens(), []
    screens.add(screen := Screen("sid", evening.room.code, "ann", "en"))
    broadcast = Broadcast(screens, templates(), lambda *_sent: None, lambda: 0, read_games)
    for room in (*deal(evening), *to_the_end(evening), evening.do("bo", "react", reaction="fire")):
        broadcast.announce(room.code, room)
    assert reads == [5]
    assert screen.parts["season-so-far"].champions[0][0] == "Cy"


@pytest.mark.parametrize("viewer", ["ann", "a watcher", "tv"])
def test_the_chances_come_before_the_hole_card_and_nothing_tells_of_the_end(viewer):
    shown = []
    for dealer, draws in [("T 6", "2"), ("T T", ""), ("T 2", "3 K")]:
        evening = with_last_bets()
        deal(evening, dealer, draws)
        shown.append(shown_between(*to_the_end(evening), viewer)[:2])
    assert shown[0] == shown[1] == shown[2]
    assert words(shown[0][1], "#endings li") == [
        "Dealer: Bust, 17. Ann 35%",
        "Dealer: 18–19. Cy 25%",
        "Dealer: 20–21. Bo 40%",
    ]
    assert page_of(shown[0][1]).select("[data-dealer] [data-card=back]")


def test_the_chances_follow_each_card_and_the_podium_comes_last():
    evening = with_last_bets()
    deal(evening)
    _moved, *played, result, podium = shown_between(*to_the_end(evening), "ann")
    assert [(*words(each, "#dealer .total"), *words(each, ".chance")) for each in played] == [
        ("Total 10", "35%", "25%", "40%"),
        ("Total 16", "35%", "25%", "40%"),
        ("Total 16", "68%", "16%", "16%"),
        ("Total 18", "68%", "16%", "16%"),
        ("Total 18", "0%", "Wins!", "0%"),
    ]
    assert not any(page_of(each).select("[data-profit], [data-place]") for each in played)
    assert page_of(result).select("[data-profit]")
    assert not page_of(result).select("[data-place], [data-season-of], [value=rematch]")
    assert words(podium, "#last-card .came-true") == ["Dealer: 18–19. Cy 25%"]
    assert page_of(podium).select("[value=rematch]")


def test_an_earlier_round_and_a_match_with_no_rival_have_no_finale():
    for people, rounds in [(2, 4), (1, 5)]:
        evening = Evening(people, SHORT)
        for _ in range(rounds):
            before = evening.room
            evening.deal(deck(*["A K"] * people, dealer="9 9"), amount=10_000)
            shown = shown_between(before, evening.room, "ann")
            assert {each.marks["finale"] for each in shown} == {"no"}
            evening.wait(RESULT_SECONDS)


def test_the_season_has_the_points_gained_and_says_who_took_or_kept_the_title():
    def season(games):
        frame = Scene(evening.room, games=games).frame("bo")
        return frame.parts["season-so-far"] is not NOTHING and words(
            frame, "#season-title, [data-season-of]"
        )

    evening = with_last_bets()
    deal(evening)
    to_the_end(evening)
    (first,) = games_up_to(evening.room)
    second = replace(first, number=2)
    assert season([first])[0] == "Cy takes the title"
    assert season([first, second]) == [
        "Cy keeps the title",
        "1 Cy +4 Season points 8",
        "2 Bo +1 Season points 2",
        "3 Ann Season points 0",
    ]
    evening.do("ann", "strike", game=1, to="on")
    assert not season([first])


def test_a_finale_that_was_no_contest_is_not_told_again_on_the_podium():
    evening = with_last_bets()
    for browser in BROWSERS:
        evening.do(browser, "bet", amount=10_000)
    evening.top_of_shoe = deck("T 7", "T T", "T 7", dealer="T 8")
    evening.do("ann", "deal")
    play_out(evening)
    assert evening.page("ann").select("[data-place]")
    assert not evening.page("ann").select("#last-card li")
