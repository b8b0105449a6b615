import pytest
from msgspec.structs import replace

from blackjack_core import CASINO, CLASSIC, ONE_CHIP, PARTY
from tests.support.decks import deck
from tests.support.evening import Evening
from tests.support.refusals import refused
from web.rooms.rules_form import as_fields
from web.text.reasons import WebReason


@pytest.fixture
def evening():
    """The running count is -2."""
    evening = Evening(2, CASINO)
    evening.deal(deck("T 9", dealer="K 8"), "ann")
    evening.do("ann", "stand")
    return evening


def test_the_count_is_shown_to_whoever_asks_while_the_host_allows_it(evening):
    before = evening.page("ann")
    evening.do("bo", "counting", to="show")
    assert evening.words("bo", "count") == "Running −2 True −0.3"
    assert evening.page("ann") == before
    evening.do("ann", "hints", to="off")
    assert evening.words("bo", "count") == ""


@pytest.mark.parametrize(
    ("typed", "said"),
    [("-2", "Right!"), (" − 2", "Right!"), ("－２", "Right!"), ("+2", "You said +2.")],
)
def test_the_quiz_hides_the_count_until_it_is_answered_once(evening, typed, said):
    evening.do("bo", "counting", to="quiz")
    assert "2" not in evening.words("bo", "count") + evening.words("bo", "quiz-form")
    with refused(WebReason.NOT_A_COUNT):
        evening.do("bo", "count", count="two")
    evening.do("bo", "count", count=typed)
    with refused(WebReason.MOVED_ON):
        evening.do("bo", "count", count="-2")
    assert evening.words("bo", "quiz-form").startswith(f"{said} The running count is −2.")
    assert evening.words("bo", "quiz-form").endswith(f"{int(said == 'Right!')} of 1")


def test_the_tray_fills_and_everyone_is_told_of_the_reshuffle(evening):
    assert evening.words("watcher", "tray") == "4/312"
    while evening.room.table.discards:
        evening.deal("")
        while evening.waiting_for:
            decision = next(iter(evening.room.table.decisions.values()))
            evening.do(decision.player.key, decision.default.value)
    assert evening.words("watcher", "tray") == "0/312"
    assert evening.words("watcher", "notice") == "The shoe is reshuffled."


def test_hints_start_off_in_a_match_however_it_came_to_be_one():
    evening = Evening(1, CASINO)
    assert (
        evening.do("ann", "rules", **as_fields(replace(CASINO, match_rounds=5))).options.hints
        is False
    )
    assert evening.do("ann", "rules", **as_fields(CASINO)).options.hints is False
    evening.do("ann", "rules", **as_fields(replace(PARTY, match_rounds=5)))
    evening.do("ann", "hints", to="on")
    assert evening.do("ann", "rules", **as_fields(PARTY)).options.hints is True


@pytest.mark.parametrize("rules", [CLASSIC, PARTY, ONE_CHIP])
def test_the_other_games_gain_nothing_on_their_felt(rules):
    evening = Evening(1, rules)
    assert evening.page("ann").select(".tray, .count, .side-circle, [value=counting]") == []
