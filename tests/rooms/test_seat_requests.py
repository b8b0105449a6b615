"""A seat moves to a new browser only on the word of someone entitled, and can be taken back."""

import pytest

from blackjack_core import CLASSIC, PARTY, Name, Reason
from tests.support.decks import deck
from tests.support.evening import Evening
from tests.support.refusals import refused
from web.rooms.actions.moving_seats import give_seat, move_seat
from web.text.reasons import WebReason

DAY = 24 * 60 * 60


def asked(evening):
    """The browsers that are shown a request."""
    browsers = evening.room.people.names_by_browser
    return [each for each in browsers if "approve" in evening.page(each).commands]


def host_lost(people):
    evening = Evening(people)
    evening.play_a_round()
    evening.close_page("ann")
    evening.wait(115)
    return evening, evening.ask_for("Ann")


def host_voted_back():
    evening, number = host_lost(3)
    for browser in ("bo", "cy"):
        evening.do(browser, "approve", claim=number)
    return evening


def test_an_absent_players_seat_moves_with_the_hosts_approval():
    evening = Evening(3)
    evening.deal(deck("T 7", "T 9", dealer="T 8"), "ann", "bo")
    evening.do("ann", "stand")
    evening.close_page("bo")
    theirs, mine = evening.ask_for("Bo", "stranger"), evening.ask_for("bo")
    assert str(mine) in evening.words("new", "controls")
    for impatient in ("new", "cy"):
        with refused(WebReason.NOT_YOURS_TO_ANSWER):
            evening.do(impatient, "approve", claim=mine)
    evening.do("ann", "approve", claim=mine)
    with refused(WebReason.NO_SUCH_REQUEST):
        evening.do("ann", "approve", claim=theirs)
    assert "moved to another browser" in evening.words("bo", "controls")
    with refused(Reason.NOT_SEATED):
        evening.do("bo", "stand")
    evening.do("new", "stand")
    assert evening.chips["Bo"] == 101_000


@pytest.mark.parametrize("approver", ["ann", "bo"])
def test_a_request_for_a_present_players_seat_goes_to_that_player_alone(approver):
    evening = Evening(3)
    evening.close_page("ann")
    evening.wait(25)
    number = evening.ask_for("Cy")
    assert (evening.room.stand_in.text, asked(evening)) == ("Bo", ["cy"])
    with refused(WebReason.NOT_YOURS_TO_ANSWER):
        evening.do(approver, "approve", claim=number)
    evening.do("cy", "approve", claim=number)
    assert evening.name_of("new") == "Cy"
    assert "take-back" not in evening.page("cy").commands


def test_a_refused_browser_cannot_ask_again_for_a_minute():
    evening = Evening(2)
    evening.do("bo", "turn-down", claim=evening.ask_for("Bo"))
    assert "was refused" in evening.words("new", "controls")
    evening.do("new", "sit", name="Eve")
    evening.do("new", "leave")
    for command in ("claim", "unclaim"):
        with refused(WebReason.JUST_REFUSED):
            evening.do("new", command, name="Ann")
    assert asked(evening) == []
    evening.wait(60)
    evening.ask_for("Bo")
    assert asked(evening) == ["bo"]


def test_a_request_lapses_after_ten_minutes():
    evening = Evening(2)
    evening.ask_for("Bo")
    evening.wait(600)
    assert asked(evening) == []


def test_the_old_browser_takes_back_a_seat_that_a_stand_in_gave_away_and_passed_on():
    evening = Evening(3)
    evening.play_a_round()
    evening.close_page("ann", "cy")
    evening.wait(25)
    evening.do("bo", "approve", claim=evening.ask_for("Cy"))
    evening.save(move_seat(evening.room, evening.room.seated_browsers["new"], "newer"))
    evening.do("newer", "bet", amount=100_000)
    evening.wait(DAY - 1)
    assert "take-back" in evening.page("cy").commands
    evening.do("cy", "take-back")
    assert (evening.name_of("cy"), evening.chips["Cy"]) == ("Cy", 100_000)
    for browser in ("new", "newer", "cy"):
        with refused(WebReason.NOTHING_TO_TAKE_BACK):
            evening.do(browser, "take-back")


def test_after_a_day_a_moved_seat_stays_moved():
    evening = Evening(2)
    evening.close_page("bo")
    evening.do("ann", "approve", claim=evening.ask_for("Bo"))
    evening.wait(DAY)
    with refused(WebReason.NOTHING_TO_TAKE_BACK):
        evening.do("bo", "take-back")


def test_taking_a_seat_back_does_not_undo_a_removal():
    evening = Evening(2)
    evening.close_page("bo")
    evening.do("ann", "approve", claim=evening.ask_for("Bo"))
    evening.do("ann", "remove", player="Bo")
    with refused(WebReason.NOTHING_TO_TAKE_BACK):
        evening.do("bo", "take-back")


def test_the_hosts_seat_is_open_to_a_vote_only_after_two_minutes():
    evening = Evening(3)
    evening.close_page("ann")  # Noticed five seconds after the page went.
    number = evening.ask_for("Ann")
    evening.wait(114)
    with refused(WebReason.NOT_YOURS_TO_ANSWER):
        evening.do("bo", "approve", claim=number)
    evening.wait(1)
    assert asked(evening) == ["ann", "bo", "cy"]
    evening.open_page("ann")
    assert asked(evening) == ["ann"]


@pytest.mark.parametrize(("people", "needed"), [(2, 1), (3, 2), (4, 2), (5, 3)])
def test_most_of_the_others_present_must_approve_and_each_counts_once(people, needed):
    evening, number = host_lost(people)
    *first, last = ["bo", "cy", "di"][:needed]
    for browser in first:
        evening.do(browser, "approve", claim=number)
        with refused(WebReason.NOT_YOURS_TO_ANSWER):
            evening.do(browser, "approve", claim=number)
    assert f"{needed - 1} of {needed}" in evening.words("new", "controls")
    evening.do(last, "approve", claim=number)
    assert "lock" in evening.page("new").commands


def test_a_vote_ends_when_it_cannot_be_won_or_when_the_undecided_go():
    evening, number = host_lost(3)
    evening.do("bo", "turn-down", claim=number)
    assert "was refused" in evening.words("new", "controls")
    evening.do("bo", "approve", claim=evening.ask_for("Ann", "newer"))
    evening.close_page("cy")
    evening.wait(0)
    assert evening.name_of("newer") == "Ann"


def test_after_a_vote_nobody_can_delete_the_table_for_a_day():
    evening = host_voted_back()
    evening.save(move_seat(evening.room, evening.room.people.host, "newer"))
    for host, heir in (("newer", "Bo"), ("bo", "Cy")):
        with refused(WebReason.TOO_SOON_TO_DELETE):
            evening.do(host, "delete")
        evening.do(host, "hand-over", player=heir)
    evening.wait(DAY)
    assert evening.do("cy", "delete") is None


def test_the_hosts_old_browser_takes_back_the_role_whatever_was_done_meanwhile():
    evening = host_voted_back()
    evening.do("new", "hand-over", player="Bo")
    evening.do("bo", "remove", player="Ann")
    evening.do("bo", "lock", to="on")
    evening.do("ann", "take-back")
    assert evening.name_of("ann") == "Ann"
    assert evening.do("ann", "delete") is None


def test_the_word_of_whoever_runs_the_server_is_final():
    evening = host_voted_back()
    evening.save(give_seat(evening.room, Name("Ann"), "laptop"))
    with refused(WebReason.NOTHING_TO_TAKE_BACK):
        evening.do("ann", "take-back")
    assert evening.do("laptop", "delete") is None


def test_a_stand_in_cannot_take_the_seat_of_someone_whom_he_made_idle():
    evening = Evening(3)
    evening.do("bo", "bet", amount=1_000)
    evening.wait(30)
    evening.ask_for("Cy")
    assert (evening.present, asked(evening)) == (["Bo"], ["ann", "cy"])


def test_making_the_others_idle_wins_no_vote():
    evening, number = host_lost(5)
    evening.do("bo", "approve", claim=number)
    evening.do("bo", "bet", amount=1_000)
    evening.wait(60)
    assert (evening.present, evening.name_of("new")) == (["Bo"], None)


@pytest.mark.parametrize(("has_record", "voters"), [(True, []), (False, ["eve"])])
def test_someone_who_came_after_the_host_went_votes_only_where_nothing_was_played(
    has_record, voters
):
    evening = Evening()
    if has_record:
        evening.deal(deck("A K", dealer="T 8"))
    evening.close_page("ann")
    evening.wait(DAY)
    evening.do("eve", "sit", name="Eve")
    evening.ask_for("Ann")
    assert asked(evening) == ["ann", *voters]


def test_a_seat_that_can_be_taken_back_cannot_delete_a_table_that_it_inherits():
    evening = Evening(2)
    evening.close_page("bo")
    evening.do("ann", "approve", claim=evening.ask_for("Bo"))
    evening.do("ann", "leave")
    with refused(WebReason.TOO_SOON_TO_DELETE):
        evening.do("new", "delete")


def test_the_limit_on_takeovers_blocks_no_vote():
    evening, number = host_lost(3)
    evening.do("bo", "approve", claim=number)
    for count in range(100):
        evening.close_page(evening.room.people[Name("Cy")].browser)
        evening.do("bo", "approve", claim=evening.ask_for("Cy", f"browser {count}"))
    evening.close_page("browser 99")
    evening.wait(0)
    assert evening.name_of("new") == "Ann"


def test_a_request_that_nobody_answers_says_so_until_the_next():
    evening = Evening(2)
    evening.ask_for("Bo")
    evening.wait(600)
    assert "Nobody answered" in evening.words("new", "controls")
    evening.ask_for("Bo")
    evening.do("new", "unclaim")
    assert "Nobody answered" not in evening.words("new", "controls")


def test_returning_friends_pick_their_names_and_one_approval_lets_in_those_that_it_showed():
    evening = Evening(6)
    evening.do("ann", "add-bot")
    evening.close_page("bo", "cy", "di", "ed")
    picks = [field["value"] for field in evening.page("new").select("#people input")]
    assert picks == ["Bo", "Cy", "Di", "Ed"]
    for browser, name in {"bo2": "Bo", "cy2": "Cy", "di2": "Di", "rival": "Di"}.items():
        evening.ask_for(name, browser)
    shown = evening.page("ann").form_of("approve-all")
    evening.ask_for("Ed", "late")
    evening.do("ann", "approve-all", **shown)
    seated = [evening.name_of(each) for each in ("bo2", "cy2", "di2", "rival", "late")]
    assert seated == ["Bo", "Cy", None, None, None]
    evening.do("bo", "take-back")
    assert [evening.name_of(each) for each in ("bo", "cy2")] == ["Bo", "Cy"]
    evening.wait(24 * 60 * 60)
    assert evening.room.door.takeovers == ()


@pytest.mark.parametrize("rules", [CLASSIC, PARTY])
def test_a_passer_by_who_stands_in_approves_nobody_and_a_friend_is_asked_in_his_place(rules):
    evening = Evening(3, rules)
    evening.play_a_round()
    evening.close_page("ann", "bo", "cy")
    evening.wait(DAY)
    evening.do("eve", "sit", name="Eve")
    evening.do("eve", "resume")
    evening.top_of_shoe = deck(*["T 9"] * 4, dealer="A K")
    evening.do("eve", "bet", amount=1_000)
    evening.do("eve", "deal")  # A match deals the absent in with him.
    number = evening.ask_for("Bo")
    assert (evening.room.stand_in.text, asked(evening)) == ("Eve", ["ann", "bo"])
    with refused(WebReason.NOT_YOURS_TO_ANSWER):
        evening.do("eve", "approve", claim=number)
    evening.open_page("cy")
    evening.do("cy", "approve", claim=number)
    assert evening.name_of("new") == "Bo"


def test_someone_who_left_a_locked_table_asks_the_host_and_not_themselves():
    evening = Evening(2)
    evening.do("ann", "lock", to="on")
    evening.do("bo", "leave")
    number = evening.ask_for("Bo", "bo")
    assert asked(evening) == ["ann"]
    with refused(WebReason.NOT_YOURS_TO_ANSWER):
        evening.do("bo", "approve", claim=number)
    assert evening.words("ann", "prompt").startswith("Bo asks to come back")
    evening.do("ann", "approve", claim=number)
    assert (evening.name_of("bo"), evening.room.door.takeovers) == ("Bo", ())
