"""What a table remembers of those who left, and what it lets go."""

from blackjack_core import Reason
from tests.support.decks import deck
from tests.support.evening import Evening
from tests.support.refusals import refused
from web.rooms.actions.spare_names import MAX_NAMES
from web.text.reasons import WebReason


def test_a_leavers_name_chips_and_record_wait_for_them():
    evening = Evening(2)
    evening.deal(deck("T 7", "T 9", dealer="T 8"))
    evening.do("bo", "leave")
    evening.do("ann", "stand")
    with refused(Reason.NAME_TAKEN):
        evening.do("new", "sit", name="bo")
    with refused(WebReason.KNOWN_BY_ANOTHER_NAME):
        evening.do("bo", "sit", name="Fresh")
    assert evening.page("bo").select_one("[name=name]")["value"] == "Bo"
    evening.do("bo", "sit", name=" BO ")
    assert evening.chips["Bo"] == 101_000
    assert "+1,000" in evening.words("bo", "players")


def test_a_mistyped_name_can_be_changed_before_its_first_round():
    evening = Evening(2)
    evening.do("bo", "leave")
    evening.do("bo", "sit", name="Bob")
    evening.do("new", "sit", name="Bo")
    assert list(evening.chips) == ["Ann", "Bob", "Bo"]


def test_renaming_uses_up_no_names():
    evening = Evening(2)
    for number in range(MAX_NAMES + 1):
        evening.do("bo", "bet", amount=1_000)
        evening.do("bo", "leave")
        evening.do("bo", "sit", name=f"Bo {number}")
    assert len(evening.room.people.members) == len(evening.room.table.seats.everyone) == 2


def test_passers_by_who_never_played_cannot_close_the_table():
    evening = Evening(2)
    evening.deal(deck("T 9", "A K", dealer="A Q"))
    for command in ("leave", "stand"):
        evening.do("bo" if command == "leave" else "ann", command)
    for number in range(MAX_NAMES):
        evening.do(f"browser {number}", "sit", name=f"Guest {number}")
        evening.do(f"browser {number}", "leave")
    evening.do("cy", "sit", name="Cy")
    evening.do("ann", "add-bot")
    assert len(evening.room.people.members) == MAX_NAMES
    with refused(Reason.NAME_TAKEN):
        evening.do("new", "sit", name="Bo")  # Who pushed, and so left with no profit.


def test_a_lookalike_is_the_same_name_for_a_seat_a_place_in_line_a_request_and_a_bot():
    evening = Evening(7)
    evening.do("hal", "sit", name="Hal")
    for twin in ("Аnn", "Нal"):
        with refused(Reason.NAME_TAKEN):
            evening.do("new", "sit", name=twin)
    evening.ask_for("Во")
    assert evening.room.door.request_by("new").name.text == "Bo"

    evening = Evening()
    evening.do("new", "sit", name="Rоbo")
    assert [bot.text for bot in evening.do("ann", "add-bot").bots] == ["Pixel"]
