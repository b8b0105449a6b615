"""Nothing moves during a pause, and a match pauses itself when the network fails."""

import pytest

from blackjack_core import Name
from tests.rooms.test_matches import after
from tests.support.decks import deck
from tests.support.evening import Evening
from tests.support.refusals import refused
from web.rooms.actions.moving_seats import give_seat
from web.text.reasons import WebReason

THREE_HANDS = deck("T 9", "T 7", "T 6", dealer="T 8")


@pytest.mark.parametrize("command", ["bet", "withdraw", "rebuy", "deal", "ahead", "hit", "skip"])
def test_no_play_is_accepted(command):
    evening = Evening(2)
    evening.do("ann", "pause")
    with refused(WebReason.PAUSED):
        evening.do("ann", command, amount=1_000, move="hit")


def test_moves_chosen_ahead_wait_for_the_end_of_the_pause_though_the_player_in_turn_leaves():
    evening = Evening(3)
    evening.deal(THREE_HANDS)
    evening.do("ann", "stand")
    evening.do("cy", "ahead", move="stand")
    felt = evening.do("ann", "pause").table.round
    evening.do("bo", "leave")
    evening.wait(600)
    assert evening.room.table.round == felt
    evening.do("ann", "resume")
    evening.wait(0)
    assert evening.chips == {"Ann": 101_000, "Cy": 99_000}
    assert evening.room.table.chips_of(Name("Bo")) == 99_000


def test_a_host_is_not_away_for_pausing_and_anyone_can_end_a_long_pause():
    evening = Evening(2)
    evening.do("ann", "pause")
    evening.wait(179)
    with refused(WebReason.HOST_ONLY):
        evening.do("bo", "resume")
    evening.wait(3_600)
    assert (evening.present, evening.room.options.paused) == (["Ann", "Bo"], True)
    assert "resume" in evening.page("bo").commands
    assert not evening.do("bo", "resume").options.paused


def in_the_second_round(people):
    evening = after(1, people)
    for browser in evening.room.seated_browsers:
        evening.do(browser, "bet", amount=20_000)
    evening.do("ann", "deal")
    return evening


def test_a_match_waits_out_a_dropped_network_and_goes_on_when_most_are_back():
    evening = in_the_second_round(5)
    evening.close_page("bo", "cy", "di", "ed")
    evening.wait(3_600)
    assert evening.words("ann", "status") == "Paused until most players are back"
    evening.open_page("bo")
    evening.wait(60)
    evening.open_page("cy")
    evening.wait(4)
    evening.open_page("di")
    assert len(evening.waiting_for) == 5
    evening.wait(1)
    assert evening.waiting_for == ["Ann", "Bo", "Cy", "Di"]


@pytest.mark.parametrize(
    ("people", "gone", "gap", "pauses"),
    [
        (3, "bo cy", 9, True),
        (3, "bo cy", 11, False),
        (4, "bo cy", 0, False),
        (2, "bo ann", 0, False),
    ],
)
def test_it_takes_most_of_three_or_more_within_a_few_seconds(people, gone, gap, pauses):
    evening = after(1, people)
    for browser in gone.split():
        evening.close_page(browser)
        evening.wait(gap)
    assert evening.room.options.paused == pauses


def test_anyone_can_resume_it_and_it_does_not_pause_again_for_the_same_people():
    evening = in_the_second_round(3)
    evening.close_page("ann", "bo")
    assert evening.words("cy", "controls").startswith("2 players are away. If you resume, they")
    evening.do("cy", "resume")
    evening.close_page()
    evening.wait(0)
    assert evening.waiting_for == ["Cy"]


def test_friends_who_come_back_in_new_browsers_end_it_too():
    evening = in_the_second_round(3)
    evening.close_page("ann", "bo", "cy")
    evening.save(give_seat(evening.room, Name("Ann"), "laptop"))
    evening.do("laptop", "approve", claim=evening.ask_for("Bo"))
    evening.wait(5)
    assert evening.waiting_for == ["Ann", "Bo"]


def test_the_hosts_own_pause_does_not_end_by_itself():
    evening = in_the_second_round(3)
    evening.do("ann", "pause")
    evening.close_page("bo", "cy")
    evening.open_page("bo", "cy")
    evening.wait(60)
    assert evening.room.options.paused
