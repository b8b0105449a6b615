"""A twist comes between the last result and its own bets, and keeps nobody waiting."""

import pytest
from msgspec.structs import replace

from blackjack_core import CASINO, CLASSIC, PARTY, TWISTS, Refusal
from tests.support.decks import ANN, deck
from tests.support.evening import Evening
from web.http.pages.table import refresh_seconds
from web.rooms.timers.between_rounds import ANNOUNCEMENT_SECONDS, RESULT_SECONDS
from web.views.scene import Scene


def before(twist, people=3):
    """At the first round's result, with Bo in the lead on 120,000."""
    evening = Evening(people, PARTY)
    evening.do("bo", "bet", amount=20_000)
    evening.top_of_shoe = deck(*["T 9", "T T", "T 9"][:people], dealer="T 9")
    evening.do("ann", "deal")
    for browser in evening.room.seated_browsers:
        evening.do(browser, "stand")
    evening.announce(twist)
    return evening


def stage_of(evening, browser):
    scene = Scene(evening.room)
    marks = (scene.tv_frame if browser == "tv" else scene.frame(browser)).marks
    return [mark for mark in ("result", "announcing") if marks[mark] == "yes"]


def test_an_announcement_follows_the_result_and_the_clock_follows_that():
    evening = before("forehead")
    assert stage_of(evening, "ann") == stage_of(evening, "tv") == ["result"]
    assert "Forehead" not in evening.page("ann").text
    assert Scene(evening.room).frame("ann").marks["twist"] == "forehead"
    evening.wait(RESULT_SECONDS)
    assert stage_of(evening, "ann") == stage_of(evening, "tv") == ["announcing"]
    assert evening.words("ann", "progress").startswith("Round 2 of 15 · Forehead")
    assert refresh_seconds(Scene(evening.room).frame("ann"), evening.now) == 5
    evening.wait(ANNOUNCEMENT_SECONDS)
    assert stage_of(evening, "ann") == stage_of(evening, "tv") == []
    assert evening.words("ann", "twist") == "Your friends see your second card. You don’t."
    assert evening.room.due_at == evening.now + evening.room.options.clock


def test_each_player_goes_on_at_their_own_pace():
    evening = before("showdown")
    for _twice in range(2):
        evening.do("ann", "next-bet")
        assert stage_of(evening, "ann") == ["announcing"]
    form = evening.page("ann").select_one("#do-past-twist").parent
    evening.do("ann", "next-bet", **{it["name"]: it["value"] for it in form.select("input")})
    assert (stage_of(evening, "ann"), stage_of(evening, "bo")) == ([], ["result"])


def test_the_round_is_dealt_as_soon_as_all_have_bet():
    evening = before("open-dealer")
    evening.wait(RESULT_SECONDS)
    for browser in ("ann", "bo", "cy"):
        assert stage_of(evening, browser) == ["announcing"]
        evening.do(browser, "bet", amount=1_000)
        assert stage_of(evening, browser) == []
    evening.wait(0)
    assert evening.room.table.latest_round == 2


@pytest.mark.parametrize(
    ("twist", "browser", "words"),
    [
        ("showdown", "ann", "Everyone pays 5,000, and the best hand takes all 15,000."),
        ("bounty", "ann", "Beat Bo’s hand, and share about 24,000 of their chips."),
        ("bounty", "bo", "those who beat your hand share about 24,000 of your chips."),
        ("pass-it-on", "cy", "It goes to Ann."),
        ("pass-it-on", "a watcher", "to the next player."),
        ("back-a-friend", "ann", "you get 10,000, or 20,000 for a long shot."),
    ],
)
def test_an_announcement_has_the_tables_own_figures_and_names(twist, browser, words):
    evening = before(twist)
    evening.wait(RESULT_SECONDS)
    assert evening.words(browser, "twist-sentence").endswith(words)


def test_a_twists_result_keeps_its_name_in_the_bar_and_the_next_round_does_not():
    evening = before("showdown")
    evening.deal(deck("T 9", "T 8", "T 7", dealer="T 9"))
    for browser in ("ann", "bo", "cy"):
        evening.do(browser, "stand")
    evening.do("bo", "next-bet")
    assert "Showdown" in evening.words("ann", "progress")
    assert "Showdown" not in evening.words("bo", "progress")
    assert Scene(evening.room).frame("ann").marks["twist"] != "showdown"


def test_a_twist_that_is_called_off_is_not_announced():
    evening = before("showdown", people=2)
    evening.do("bo", "leave")
    evening.wait(RESULT_SECONDS)
    assert stage_of(evening, "ann") == []
    assert "Showdown" not in evening.page("ann").text


def with_a_showdown_called_off():
    """Bo has left a match that has side bets, and Ann has placed one."""
    evening = Evening(2, replace(CASINO, match_rounds=5, twists=True))
    evening.play_a_round()
    evening.announce("showdown")
    evening.do("bo", "leave")
    evening.do("ann", "bet", amount=1_000, **{"perfect-pairs": 100})
    return evening


def test_a_round_whose_twist_is_called_off_has_the_usual_rules():
    evening = with_a_showdown_called_off()
    assert evening.room.table.rules_in_force == evening.room.table.rules
    assert evening.chips["Ann"] == 98_900


def test_a_twist_that_is_on_again_hands_side_bets_back():
    evening = with_a_showdown_called_off()
    evening.do("bo", "sit", name="Bo")
    evening.top_of_shoe = deck("T 9", "T 8", dealer="9 9")
    evening.do("bo", "bet", amount=1_000)
    evening.do("ann", "deal")
    table = evening.room.table
    assert (table.twist.text, table.round.by_name[ANN].side_wagers) == ("showdown", ())
    assert evening.chips["Ann"] == 99_000


def is_offered(evening, browser):
    return bool(evening.page(browser).select("[value=add-twists]"))


def test_only_the_host_of_a_lobby_without_twists_is_offered_them():
    evening = Evening(2, replace(PARTY, twists=False))
    evening.do("bo", "bet", amount=3_000)
    assert (is_offered(evening, "ann"), is_offered(evening, "bo")) == (True, False)
    with pytest.raises(Refusal, match="HOST_ONLY"):
        evening.do("bo", "add-twists")
    evening.do("ann", "add-twists")
    assert (evening.room.table.rules, evening.chips["Bo"]) == (PARTY, 97_000)
    assert not is_offered(evening, "ann")
    assert not is_offered(Evening(2, CLASSIC), "ann")


def test_twists_cannot_be_added_to_a_running_match():
    evening = Evening(2, replace(PARTY, twists=False))
    evening.play_a_round()
    assert not is_offered(evening, "ann")
    with pytest.raises(Refusal, match="MATCH_IS_RUNNING"):
        evening.do("ann", "add-twists")


@pytest.mark.parametrize("twist", TWISTS, ids=lambda twist: twist.text)
def test_a_twist_in_play_offers_no_hint(twist):
    evening = before(twist.text)
    evening.do("ann", "hints", to="on")
    evening.deal(deck("T 6", "T 8", "T 7", dealer="9 9"))
    for browser, name in evening.room.seated_browsers.items() if twist.question else ():
        evening.do(browser, twist.question, choice=evening.room.table.decisions[name].choices[0])
    page = evening.page("ann")
    assert page.select("#do-hit")
    assert not page.select("#ask-hint")
