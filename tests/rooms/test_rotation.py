"""At a rematch, the waiting list can take the seats of the last-placed."""

import random

import pytest
from msgspec.structs import replace

from blackjack_core import CLASSIC, PARTY, Name, Phase
from tests.support.decks import deck
from tests.support.evening import Evening
from tests.support.forms import next_form
from tests.support.refusals import refused
from web.text.reasons import WebReason

# Each hand beats the dealer, so these bets place Ann, Bo, Cy and the rest in their seats' order.
IN_ORDER = (7_000, 6_000, 5_000, 4_000, 3_000, 2_000, 1_000)


def finish(evening, bets=IN_ORDER):
    """A game of one round. Whoever has no bet here misses it."""
    dealer = evening.room.people[evening.room.acting_host].browser
    evening.do("ann", "last-round")
    evening.top_of_shoe = deck(*["T 9"] * (len(bets) + len(evening.room.bots)), dealer="K 7")
    for browser, amount in zip(evening.room.seated_browsers, bets, strict=False):
        evening.do(browser, "bet", amount=amount)
    evening.do(dealer, "deal")
    while evening.waiting_for:
        if (browser := evening.waiting_for[0].lower()) in evening.room.seated_browsers:
            evening.do(browser, "stand")
        evening.wait(0.5 if evening.waiting_for else 0)
    assert evening.room.table.phase is Phase.FINISHED
    return evening


def join(evening, *names):
    for name in names:
        evening.do(name.lower(), "sit", name=name)
    return evening


def full_table(*waiting):
    evening = join(Evening(1, replace(CLASSIC, decks=6)), "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
    return join(evening, *waiting)


def line(evening):
    return [name.text for name in evening.room.door.waiting]


def test_the_first_in_line_take_the_seats_of_the_last_placed_who_are_told():
    evening = finish(full_table("Max", "Ned"))
    assert evening.words("ann", "controls") == "Rotate 2 in for the last-placed Rematch"
    with refused(WebReason.HOST_ONLY):
        evening.do("bo", "rotate")
    evening.do("ann", "rotate")
    assert evening.chips == dict.fromkeys(["Ann", "Bo", "Cy", "Di", "Ed", "Max", "Ned"], 100_000)
    assert line(evening) == ["Flo", "Gus"]
    assert "friend’s turn in your seat. You are number 2" in evening.words("gus", "controls")
    with refused(WebReason.MOVED_ON):
        evening.do("ann", "rotate")


def test_a_plain_rematch_keeps_the_seats_and_is_all_that_is_offered_with_no_line():
    assert finish(full_table()).words("ann", "controls") == "Rematch"
    evening = finish(full_table("Max"))
    evening.do("ann", "rematch")
    assert (line(evening), evening.name_of("gus")) == (["Max"], "Gus")


def test_bots_give_way_before_any_person_however_they_were_placed():
    evening = join(Evening(1, replace(CLASSIC, decks=6)), "Bo", "Cy", "Di", "Ed", "Flo")
    evening.do("ann", "add-bot")
    finish(evening, IN_ORDER[:6])
    join(evening, "Max", "Ned")
    evening.do("ann", "rotate")
    assert (evening.room.bots, line(evening)) == ((), ["Flo"])


def test_someone_in_line_who_is_away_is_passed_over_and_keeps_their_place():
    evening = finish(full_table("Max", "Ned"))
    evening.close_page("max", "ned")
    assert evening.page("ann").select_one("[value=rotate]").has_attr("disabled")
    evening.open_page("ned")
    assert evening.words("ann", "controls") == "Rotate 1 in 1 in line is away Rematch"
    evening.do("ann", "rotate")
    assert (line(evening), evening.name_of("ned")) == (["Max", "Gus"], "Ned")


def test_an_empty_seat_goes_first_and_someone_who_has_just_sat_down_stays():
    evening = finish(full_table("Max", "Ned", "Oz"), IN_ORDER[:6])
    evening.close_page("gus")
    evening.do("cy", "leave")
    evening.wait(0)
    evening.do("ann", "rotate")
    assert (line(evening), evening.name_of("max")) == (["Flo", "Gus"], "Max")


def test_of_two_who_share_the_last_place_the_first_to_have_come_gives_way():
    evening = finish(full_table("Max"), (5_000, 1_000, 5_000, 5_000, 1_000, 5_000, 5_000))
    evening.do("ann", "rotate")
    assert line(evening) == ["Bo"]


def test_with_more_waiting_than_seats_only_the_winner_stays():
    waiting = [f"Guest{number}" for number in range(30)]
    evening = finish(full_table(*waiting))
    evening.do("ann", "rotate")
    assert list(evening.chips) == ["Ann", *waiting[:6]]
    assert line(evening) == [*waiting[6:], "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]


def test_a_last_placed_host_is_warned_gives_way_and_can_rotate_back_in():
    evening = finish(full_table("Max"), IN_ORDER[::-1])
    assert "You give up your seat" in evening.words("ann", "controls")
    evening.do("ann", "rotate")
    assert (line(evening), evening.room.people.host) == (["Ann"], Name("Ann"))
    assert evening.words("bo", "news") == "You deal while Ann waits for a seat."
    finish(evening).do("ann", "rotate", **evening.page("ann").form_of("rotate"))
    assert (line(evening), evening.room.stand_in) == (["Max"], None)


def test_a_last_placed_stand_in_gives_way_to_another():
    evening = finish(full_table("Max"), (7_000, 1_000, 5_000, 4_000, 3_000, 2_000, 6_000))
    evening.close_page("ann")
    evening.wait(30)
    evening.do("bo", "rotate")
    assert (line(evening), evening.room.stand_in) == (["Bo"], Name("Cy"))


@pytest.mark.parametrize(("seats", "matches"), [(12, 3), (7, 5)])
def test_a_club_of_thirty_all_get_to_play(seats, matches):
    evening, chance = Evening(1, replace(PARTY, match_rounds=5, seats=seats)), random.Random(1)
    join(evening, *(f"Guest{number}" for number in range(29)))
    played = set()
    for _ in range(matches):
        while (room := evening.room).table.phase is not Phase.FINISHED:
            name, fields = next_form(room, chance)
            evening.do(room.people[name].browser, **fields)
        played |= {each.name for each in room.table.game.result}
        evening.do("ann", "rotate")
    assert len(played) == 30
