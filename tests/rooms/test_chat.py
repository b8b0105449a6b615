import pytest

from blackjack_core import Reason
from tests.support.evening import Evening
from tests.support.refusals import refused
from web.text.reasons import WebReason
from web.views.scene import Scene

FAMILY = "👨‍👩‍👧‍👦"


def lines(evening, browser):
    return [line.text for line in evening.page(browser).select("#chat-lines p")]


def test_chat_is_for_seated_players_and_stays_text():
    evening = Evening(2)
    for number in range(31):
        evening.do("ann", "say", text=f"<b>{number}</b>\u202e\n hi")
    assert (len(lines(evening, "bo")), lines(evening, "bo")[-1]) == (30, "Ann <b>30</b> hi")
    evening.do("bo", "leave")
    assert lines(evening, "bo") == []
    with refused(Reason.NOT_SEATED):
        evening.do("bo", "say", text="boo")


@pytest.mark.parametrize("character", ["x", "가", FAMILY, "e\u0301", "🇰🇷"])
def test_a_line_has_200_characters_as_a_person_counts_them(character):
    evening = Evening()
    evening.do("ann", "say", text=character * 200)
    with refused(WebReason.CHAT_TOO_LONG):
        evening.do("ann", "say", text=character * 201)


def test_a_tower_of_accents_is_not_one_character():
    with refused(WebReason.CHAT_TOO_LONG):
        Evening().do("ann", "say", text="x" + "\u0301" * 300)


def test_reactions_erase_no_typed_line():
    evening = Evening()
    evening.do("ann", "say", text="first")
    for _ in range(100):
        evening.do("ann", "react", reaction="nice")
    evening.do("ann", "say", text="last")
    assert lines(evening, "ann") == ["Ann first", *["Ann Nice!"] * 10, "Ann last"]


def test_nobody_reads_what_was_said_before_they_first_sat_down():
    evening = Evening()
    evening.do("ann", "say", text="before")
    evening.do("bo", "sit", name="Bo")
    evening.do("ann", "say", text="after")
    evening.do("bo", "leave")
    evening.do("bo", "sit", name="Bob")
    assert lines(evening, "bo") == ["Ann after"]
    assert lines(evening, "ann") == ["Ann before", "Ann after"]


@pytest.mark.parametrize(("approver", "read"), [("ann", ["Bo secret"]), ("eve", [])])
def test_an_approval_opens_no_chat_that_its_giver_could_not_read(approver, read):
    evening = Evening(2)
    evening.do("bo", "say", text="secret")
    evening.do("eve", "sit", name="Eve")
    evening.play_a_round()
    evening.close_page("ann", "bo")
    evening.wait(25)
    evening.do(approver, "approve", claim=evening.ask_for("Bo"))
    assert lines(evening, "new") == read
    evening.do("bo", "take-back")
    assert lines(evening, "bo") == ["Bo secret"]


def test_a_throw_is_told_in_the_chat_and_changes_no_seat():
    evening = Evening(3)
    before = Scene(evening.room).frame("cy").parts
    evening.do("ann", "react", reaction="ouch", player="bo")
    evening.do("bo", "react", reaction="nice", player="Bo")
    assert evening.words("cy", "chat-lines") == "Ann threw “Ouch!” at Bo Bo Nice!"
    after = Scene(evening.room).frame("cy").parts
    assert [id_ for id_, part in after.items() if part != before[id_]] == ["chat-lines"]


def test_only_someone_else_who_is_seated_can_be_thrown_at():
    evening = Evening(3)
    evening.do("cy", "leave")
    assert [each["value"] for each in evening.page("ann").select("#target option")] == ["", "Bo"]
    for name in ("Cy", "Nobody"):
        with refused(WebReason.NO_SUCH_PLAYER):
            evening.do("ann", "react", reaction="nice", player=name)
