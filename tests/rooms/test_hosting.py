"""Who runs a table, and whose it is."""

import pytest

from blackjack_core import Game, Reason
from tests.support.decks import deck
from tests.support.evening import Evening
from tests.support.refusals import refused
from web.text.reasons import WebReason

TWO_HANDS = deck("T 7", "T 9", dealer="T 8")
HOST_ONLY = {"remove", "let-back", "hand-over", "clock", "auto-deal", "lock", "hints", "add-bot"}
HOST_ONLY |= {
    "rules",
    "new-game",
    "delete",
    "title",
    "last-round",
    "free-seats",
    "strike",
    "new-season",
}


def assert_is_no_host(evening, browser):
    assert not evening.page(browser).commands & HOST_ONLY
    for command in HOST_ONLY:
        with refused(WebReason.HOST_ONLY):
            evening.do(browser, command, player="Ann", to="off")


def test_a_stand_in_runs_the_game_and_nothing_more_until_the_host_is_back():
    evening = Evening(3)
    evening.close_page("ann")
    evening.wait(24)
    assert evening.room.stand_in is None
    evening.wait(1)
    evening.deal(TWO_HANDS, "bo", "cy")
    for command in ("pause", "resume"):
        evening.do("bo", command)
    evening.wait(15)
    evening.do("bo", "skip")
    assert_is_no_host(evening, "bo")
    evening.open_page("ann")
    with refused(WebReason.HOST_ONLY):
        evening.do("bo", "pause")


@pytest.mark.parametrize("command", ["leave", "hand-over"])
def test_the_whole_role_can_pass_on(command):
    evening = Evening(2)
    evening.do("ann", command, player="Bo")
    assert {"delete", "rules", "lock"} <= evening.page("bo").commands
    assert not evening.page("ann").commands & HOST_ONLY
    assert evening.words("bo", "news") == "You are the host now."
    evening.deal(TWO_HANDS, "bo")
    assert evening.words("bo", "news") == ""


def test_a_lock_outlasts_an_empty_table_and_only_its_last_host_passes_it():
    evening = Evening(2)
    evening.do("ann", "lock", to="on")
    for browser in ("bo", "ann"):
        evening.do(browser, "leave")
    for browser in ("bo", "eve"):
        with refused(WebReason.LOCKED):
            evening.do(browser, "sit", name=browser)
    assert "sit" in evening.page("ann").commands
    assert evening.do("ann", "sit", name="Ann").options.locked


def test_someone_who_sits_at_an_emptied_table_can_play_but_does_not_own_it():
    evening = Evening()
    evening.do("ann", "leave")
    with refused(Reason.NAME_TAKEN):
        evening.do("eve", "sit", name="Ann")
    evening.do("eve", "sit", name="Eve")
    evening.deal(deck("A K", dealer="T 8"), "eve")
    assert_is_no_host(evening, "eve")
    evening.do("eve", "leave")
    evening.do("eve", "sit", name="Eve")
    evening.wait(200_000)
    assert_is_no_host(evening, "eve")
    assert evening.do("ann", "delete") is None


@pytest.mark.parametrize("name", ["Ann", "Bo"])
def test_a_passer_by_cannot_approve_their_way_into_the_seat_of_someone_who_left(name):
    evening = Evening(2)
    for browser in ("bo", "ann"):
        evening.do(browser, "leave")
    evening.do("eve", "sit", name="Eve")
    evening.wait(3_600)
    with refused(WebReason.NOT_YOURS_TO_ANSWER):
        evening.do("eve", "approve", claim=evening.ask_for(name))


def test_the_last_host_keeps_the_table_under_a_mended_name():
    evening = Evening()
    evening.do("ann", "leave")
    evening.do("ann", "sit", name="Anne")
    assert (evening.room.people.host.text, list(evening.chips)) == ("Anne", ["Anne"])


def test_a_removed_players_hand_is_settled_and_they_stay_out_until_let_back():
    evening = Evening(2)
    evening.deal(TWO_HANDS)
    evening.do("ann", "remove", player="Bo")
    evening.do("ann", "stand")
    assert "Bo (left) +1,000" in evening.words("ann", "dealer")
    assert "removed you" in evening.words("bo", "controls")
    assert evening.page("bo").commands == set()
    for command, name in (("sit", "Bo"), ("sit", "Other"), ("claim", "Bo"), ("claim", "Ann")):
        with refused(WebReason.REMOVED):
            evening.do("bo", command, name=name)
    with refused(WebReason.PLAYER_REMOVED):
        evening.do("new", "sit", name="bo")
    with refused(WebReason.PLAYER_REMOVED):
        evening.ask_for("Bo")
    evening.do("ann", "let-back", **evening.page("ann").form_of("let-back"))
    evening.do("bo", "sit", name="Bo")
    assert evening.chips["Bo"] == 101_000


def test_removal_sticks_to_someone_who_never_played_and_drops_requests_for_their_seat():
    evening = Evening(2)
    evening.ask_for("Bo")
    evening.do("ann", "remove", player="Bo")
    with refused(WebReason.REMOVED):
        evening.do("bo", "sit", name="Fresh")
    assert {"let-back", "approve"} & evening.page("ann").commands == {"let-back"}


def test_a_new_game_gives_fresh_chips_and_an_unplayed_one_takes_no_number():
    evening = Evening(2)
    evening.deal(deck("A K", "A Q", dealer="T 8"))
    for _ in range(2):
        evening.do("ann", "new-game")
    assert evening.chips == {"Ann": 100_000, "Bo": 100_000}
    assert evening.room.table.game == Game(number=2, first_round=2)


def test_leaving_dodges_no_removal():
    evening = Evening(2)
    evening.do("bo", "leave")
    evening.ask_for("Ann", "bo")
    assert evening.do("ann", "remove", player="Bo").door.requests == ()
    with refused(WebReason.REMOVED):
        evening.do("bo", "sit", name="Bo")


def test_the_menu_lists_the_latest_to_leave_and_adds_up_the_rest():
    evening = Evening(1)
    for number in range(10):
        evening.do(f"guest{number}", "sit", name=f"Guest {number}")
        evening.do(f"guest{number}", "bet", amount=1_000)
        evening.top_of_shoe = deck("A K", dealer="T 8")
        evening.do("ann", "deal")
        evening.do(f"guest{number}", "leave")
    players = evening.words("ann", "players")
    assert ("Guest 1" in players, "Guest 2" in players) == (False, True)
    assert "Others who left: 2 +3,000 Dealer −15,000" in players


def test_a_host_who_leaves_last_is_told_that_the_table_stays_hers_and_gets_past_her_lock():
    evening = Evening(2)
    evening.do("ann", "lock", to="on")
    assert "Bo becomes the host." in evening.words("ann", "confirm-leave")
    evening.close_page("bo")
    assert "you stay the host" in evening.words("ann", "confirm-leave")
    assert "hand-over" not in evening.page("ann").commands
    with refused(WebReason.IS_AWAY):
        evening.do("ann", "hand-over", player="Bo")
    evening.do("ann", "leave")
    assert evening.do("ann", "sit", name="Ann").people.host.text == "Ann"
