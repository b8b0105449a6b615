import pytest

from blackjack_core import Reason
from tests.support.decks import deck
from tests.support.evening import Evening
from tests.support.refusals import refused
from web.rooms.actions.waiting_list import MAX_WAITING
from web.text.reasons import WebReason


@pytest.fixture
def evening():
    """Seven are seated. Max waits, and then Ned."""
    evening = Evening(7)
    evening.do("ann", "say", text="before")
    for name in ("Max", "Ned"):
        evening.do(name.lower(), "sit", name=name)
    return evening


def waiting(evening):
    return [each.text for each in evening.page("ann").select(".waiting-list .who")]


def test_those_who_wait_are_listed_in_order_and_chat_but_do_not_play(evening):
    assert waiting(evening) == ["Max", "Ned"]
    assert evening.words("ann", "news") == "On the waiting list: 2"
    assert "You are number 2" in evening.words("ned", "controls")
    evening.do("max", "say", text="hi")
    evening.do("ned", "react", reaction="luck")
    assert evening.words("max", "chat-lines") == "Max hi Ned Good luck"
    with refused(Reason.NOT_SEATED):
        evening.do("max", "bet", amount=1_000)
    with refused(Reason.NAME_TAKEN):
        evening.do("new", "sit", name="max")


def test_a_free_seat_goes_to_the_first_in_line_even_at_a_table_that_was_locked_since(evening):
    evening.do("bo", "leave")
    evening.do("quick", "sit", name="Quick")
    with refused(Reason.TABLE_FULL):
        evening.do("ann", "add-bot")
    evening.do("ann", "lock", to="on")
    evening.wait(0)
    assert (evening.chips["Max"], waiting(evening)) == (100_000, ["Ned", "Quick"])


def test_a_seat_that_was_left_mid_round_goes_when_the_round_ends(evening):
    evening.deal(deck("T 9", "T 9", dealer="T 8"), "ann", "bo")
    evening.do("bo", "leave")
    evening.wait(5)
    assert evening.name_of("max") is None
    evening.do("ann", "stand")
    evening.wait(0)
    assert evening.name_of("max") == "Max"


def test_a_guest_can_leave_the_list_and_the_host_can_remove_one_from_it(evening):
    evening.do("max", "leave", **evening.page("max").form_of("leave"))
    evening.do("ann", "remove", player="Ned")
    assert waiting(evening) == []
    with refused(WebReason.REMOVED):
        evening.do("ned", "sit", name="Ned")
    evening.do("ann", "let-back", **evening.page("ann").form_of("let-back"))
    for browser, name in (("ned", "Ned"), ("max", "Maxine")):
        evening.do(browser, "sit", name=name)
    assert waiting(evening) == ["Ned", "Maxine"]


def test_an_approved_request_at_a_full_table_joins_the_list_with_its_chips(evening):
    evening.deal(deck("T 9", "A K", dealer="T 8"), "ann", "bo")
    evening.do("ann", "stand")
    evening.do("bo", "leave")
    evening.wait(0)
    evening.do("ann", "approve", claim=evening.ask_for("Bo"))
    assert "You are number 2" in evening.words("new", "controls")
    for browser in ("cy", "di"):
        evening.do(browser, "leave")
    evening.wait(0)
    assert (evening.name_of("new"), evening.chips["Bo"]) == ("Bo", 101_500)


def test_the_list_has_a_limit(evening):
    for number in range(MAX_WAITING - 2):
        evening.do(f"browser {number}", "sit", name=f"Guest {number}")
    with refused(WebReason.WAITING_LIST_FULL):
        evening.do("late", "sit", name="Late")
