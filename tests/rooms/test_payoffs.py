"""A twist's payoff, as the frames and cues that each screen is sent."""

import random

import pytest
from msgspec.structs import replace

from blackjack_core import PARTY, TWISTS
from tests.support.decks import deck
from tests.support.evening import Evening
from tests.support.forms import next_form
from web.live.frames import frames_for
from web.live.screens import Screen
from web.rooms.timers.between_rounds import RESULT_SECONDS
from web.views.felt import SeatView
from web.views.scene import Scene

VIEWERS = ("ann", "bo", "cy", "watcher", "tv")


def about_to_deal(twist, *hands, dealer="T 8", draws="", leader=None):
    evening = Evening(len(hands), PARTY)
    evening.play_a_round()
    if leader:
        seat = evening.room.table.seats.by_name[evening.room.seated_browsers[leader]]
        richer = replace(seat, bankroll=seat.bankroll.brought_to(151_000))
        evening.save(replace(evening.room, table=evening.room.table.with_seat(richer)))
    evening.announce(twist)
    evening.top_of_shoe = deck(*hands, dealer=dealer, draws=draws)
    for browser in evening.room.seated_browsers:
        evening.do(browser, "bet", amount=1_000)
    return evening


def dealt(*arguments, **options):
    evening = about_to_deal(*arguments, **options)
    evening.do("ann", "deal")
    return evening


def answer(evening, *choices):
    for browser, choice in zip(evening.room.seated_browsers, choices, strict=False):
        evening.do(browser, evening.room.table.twist.question, choice=choice)


def stand(evening, *browsers):
    for browser in browsers:
        evening.do(browser, "stand")


def sent(evening, browser, command, **fields):
    """For each viewer, the frames and cues of this command. The TV is in Ann’s browser."""
    screens = {each: Screen(each, "", each, "en") for each in VIEWERS}
    screens["tv"] = Screen("tv", "", "ann", "en", is_tv=True)
    for screen in screens.values():
        ((frame, _cues),) = frames_for(screen, Scene(evening.room))
        screen.parts.update(frame.parts)
        screen.caught_up_with(evening.room)
    scene = Scene(evening.do(browser, command, **fields))
    return {viewer: frames_for(screen, scene) for viewer, screen in screens.items()}


def cues(frames, *kinds):
    """Those of these kinds, for each frame that has any."""
    return list(filter(None, ([cue for cue in at if cue[0] in kinds] for _frame, at in frames)))


def chips(frame):
    return [seat.chips for seat in frame.parts.values() if isinstance(seat, SeatView)]


def lines(evening, browser):
    announced = evening.page(browser).select("#payoff [data-announce]")
    return [" ".join(line.text.split()) for line in announced]


def test_a_showdown_turns_hands_from_the_weakest_then_the_dealer_the_bets_and_the_pot():
    evening = dealt("showdown", "T 9", "K Q", "8 7", dealer="J 6", draws="2")
    stand(evening, "ann", "bo")
    frames = sent(evening, "cy", "stand")
    assert [at for _frame, at in frames["ann"]] == [
        [],
        [("turn", "seat-2", "8S"), ("turn", "seat-2", "7S"), ("show", "seat-2", "")],
        [("show", "seat-0", "")],
        [("turn", "seat-1", "KS"), ("turn", "seat-1", "QS"), ("show", "seat-1", "")],
        [("turn", "dealer", "6S")],
        [("card", "dealer", "2S")],
        [("pay", "seat-0", 1_000), ("pay", "seat-1", 1_000), ("pay", "seat-2", -1_000)],
        [
            *(("pay", "seat-0", -5_000), ("pay", "seat-1", 10_000), ("pay", "seat-2", -5_000)),
            *(("give", "seat-1", "", "seat-0"), ("give", "seat-1", "", "seat-2")),
        ],
    ]
    assert len({tuple(frame.linger_ms for frame, _cues in each) for each in frames.values()}) == 1
    said = [frame.parts["status"].kind for frame, _cues in frames["ann"][:5]]
    assert said == [*["turning"] * 4, "dealer"]
    (bets_paid, _), (result, _) = frames["tv"][-2:]
    assert chips(bets_paid) == [101_000, 101_000, 99_000]
    assert chips(result) == [96_000, 111_000, 94_000]
    assert not any("leaderboard" in frame.parts for frame, _cues in frames["tv"][:-1])
    assert lines(evening, "watcher") == ["Bo takes the pot of 15,000"]


@pytest.mark.parametrize("dealer", ["J 6", "J AD"], ids=["a last move", "a peek at the deal"])
def test_until_a_hand_turns_over_nobody_else_is_sent_anything_that_depends_on_it(dealer):
    seen = []
    for best in ("K Q", "KD 9D"):
        evening = about_to_deal("showdown", best, "T 5", "8 9", dealer=dealer, draws="2 2")
        command = "ann", "deal"
        if dealer == "J 6":
            evening.do(*command)
            stand(evening, "ann", "bo")
            command = "cy", "stand"
        frames = sent(evening, *command)
        for viewer in VIEWERS[1:]:
            shown = [("show", "seat-0", "") in at for _frame, at in frames[viewer]].index(True)
            seen.append(frames[viewer][:shown])
            assert shown >= 3
    assert seen[:4] == seen[4:]


def test_a_showdowns_cards_are_dealt_face_down_to_everyone_else_and_so_is_the_last_hit():
    evening = about_to_deal("showdown", "T 9", "K Q", "8 7", draws="5 KD")
    frames = sent(evening, "ann", "deal")
    assert [card for *_, card in cues(frames["bo"], "card")[0]] == [
        *("back", "KS", "back", "TH", "back", "QS", "back", "back")
    ]
    stand(evening, "ann", "bo")
    assert cues(sent(evening, "cy", "hit")["tv"], "card") == [[("card", "seat-2", "back")]]
    frames = sent(evening, "cy", "hit")
    assert frames["cy"][0][1] == [("card", "seat-2", "KD")]
    played, moves = frames["ann"][0]
    assert moves == [("card", "seat-2", "back")]
    assert [(hand.cards, hand.is_bust) for hand in played.parts["seat-2"].hands] == [
        ((None,) * 4, False)
    ]


def test_a_leaver_sees_a_showdown_as_an_onlooker_and_their_winnings_fly_to_the_dealers_place():
    evening = dealt("showdown", "T 9", "K Q", "8 7")
    stand(evening, "ann", "cy")
    frames = sent(evening, "bo", "leave")
    assert cues(frames["bo"], "turn") == cues(frames["watcher"], "turn")
    assert cues(frames["ann"], "turn")[0] == [("turn", "seat-1", "8S"), ("turn", "seat-1", "7S")]
    assert cues(frames["ann"], "give") == [
        [("give", "dealer", "", "seat-0"), ("give", "dealer", "", "seat-1")]
    ]
    assert lines(evening, "ann") == ["Bo takes the pot of 15,000"]


def test_my_forehead_card_turns_when_my_hand_ends_and_i_am_told_what_i_had():
    evening = dealt("forehead", "T 9", "K 5", "4 6", draws="2")
    answer(evening, "hit", "stand", "hit")
    evening.do("ann", "hit")
    assert lines(evening, "ann") == []
    frames = sent(evening, "ann", "stand")
    turned = {viewer: cues(each, "turn") for viewer, each in frames.items()}
    nine = [[("turn", "seat-0", "9S")]]
    assert turned == {"ann": nine, "bo": [], "cy": [], "watcher": nine, "tv": nine}
    assert lines(evening, "ann") == ["Cy said hit. You had 19."]
    stand(evening, "bo")
    frames = sent(evening, "cy", "stand")
    played, moves = frames["cy"][0]
    assert moves == [("turn", "seat-2", "6S")]
    assert played.parts["payoff"].mine.began_on.total == 10
    assert played.parts["payoff"].table is None
    assert cues(frames["tv"], "lie") == [
        [("lie", "seat-2", "", "seat-1"), ("lie", "seat-0", "", "seat-2")]
    ]
    lies = "2 lies. Bo lied to Cy. Cy lied to Ann."
    assert lines(evening, "watcher") == [lies]
    assert lines(evening, "cy") == [lies, "Bo said stand. You had 10."]


@pytest.mark.parametrize("twist", ["showdown", "forehead", "bounty", "back-a-friend"])
def test_a_deal_has_the_same_cards_and_cues_whether_or_not_a_peek_ends_it(twist):
    deals = []
    for dealer in ("Q A", "Q 8"):
        evening = about_to_deal(twist, "T 9", "K 5", "4 6", dealer=dealer, leader="ann")
        firsts = [frames[0] for frames in sent(evening, "ann", "deal").values()]
        ids = ("dealer", "seat-0", "seat-1", "seat-2")
        deals.append([([frame.parts[id_] for id_ in ids], moves) for frame, moves in firsts])
    assert deals[0] == deals[1]


def test_a_peek_that_ends_a_forehead_turns_the_hole_card_and_then_every_forehead_at_once():
    frames = sent(about_to_deal("forehead", "T 9", "K 5", "4 6", dealer="Q A"), "ann", "deal")
    assert ("card", "seat-0", "back") in frames["ann"][0][1]
    assert cues(frames["ann"], "turn") == [[("turn", "dealer", "AS")], [("turn", "seat-0", "9S")]]
    assert [len(each) for each in cues(frames["tv"], "turn")] == [1, 3]


@pytest.mark.parametrize("dealer", ["Q 8", "Q A"], ids=["play goes on", "a peek ends the round"])
def test_each_passed_card_slides_to_its_new_owner(dealer):
    evening = dealt("pass-it-on", "AH 9", "K 5", "4 6", dealer=dealer)
    answer(evening, "first", "second")
    for (frame, moves), *_rest in sent(evening, "cy", "pass-card", choice="second").values():
        assert moves == [
            ("pass", "seat-1", "AH", "seat-0"),
            ("pass", "seat-2", "5S", "seat-1"),
            ("pass", "seat-0", "6S", "seat-2"),
        ]
        assert frame.parts["dealer"].has_hole_card
    gift = ["Ann gave Bo a blackjack."] * (dealer == "Q A")
    assert lines(evening, "bo") == [*gift, "From Ann: Ace of hearts"]


def test_a_bounty_flies_from_the_leader_and_my_result_adds_up():
    evening = dealt("bounty", "T 7", "K Q", "9 T", leader="ann")
    stand(evening, "ann", "bo")
    frames = sent(evening, "cy", "stand")
    assert cues(frames["watcher"], "give") == [
        [("give", "seat-1", "", "seat-0"), ("give", "seat-2", "", "seat-0")]
    ]
    assert frames["bo"][-2][0].parts["outcome"].seat.net == 1_000
    assert lines(evening, "cy") == ["2 friends take 30,000 from Ann"]
    page = evening.page("ann")
    amounts = [each.text for each in page.select(".outcome :is(.won, .profit)")]
    assert [each.replace("\N{MINUS SIGN}", "-") for each in amounts] == [
        *("-31,000", "-1,000", "-30,000")
    ]
    assert "In all" in page.select_one("[data-name=Ann] .net[data-announce]").text


def test_the_dealer_pays_the_backers_after_the_bets():
    evening = dealt("back-a-friend", "T 7", "K Q", "9 7")
    answer(evening, "Bo", "Cy", "Ann")
    stand(evening, "ann", "bo")
    assert sent(evening, "cy", "stand")["tv"][-1][1] == [("pay", "seat-0", 10_000)]
    assert lines(evening, "ann") == ["Only Ann backed a winner", "You backed Bo."]


def test_an_open_dealers_second_card_is_dealt_face_up_and_never_turned():
    evening = about_to_deal("open-dealer", "T 7", "K Q", "9 7", dealer="J 6", draws="2")
    assert sent(evening, "ann", "deal")["tv"][0][1][-1] == ("card", "dealer", "6S")
    stand(evening, "ann", "bo")
    frames = sent(evening, "cy", "stand")["ann"]
    assert [len(frame.parts["dealer"].cards) for frame, _cues in frames] == [2, 3, 3]
    assert cues(frames, "turn", "card") == [[("card", "dealer", "2S")]]


@pytest.mark.parametrize(
    ("twist", "hands", "words"),
    [
        ("showdown", ("T 9", "K 9", "Q 9"), "3 friends split the pot of 15,000"),
        ("bounty", ("K Q", "T 9", "J J"), "Nobody beat Ann"),
        ("open-dealer", ("K Q", "T 9", "J J"), "The dealer showed 18 from the start"),
    ],
)
def test_a_twist_that_moves_no_chips_says_so_until_the_result_is_over(twist, hands, words):
    evening = dealt(twist, *hands, leader="ann")
    stand(evening, "ann", "bo")
    assert len(cues(sent(evening, "cy", "stand")["ann"], "pay", "give")) == 1
    assert lines(evening, "bo") == [words]
    evening.do("bo", "next-bet")
    assert (lines(evening, "bo"), lines(evening, "cy")) == ([], [words])


@pytest.mark.parametrize("twist", [each.text for each in TWISTS])
def test_the_result_waits_for_a_full_tables_payoff_but_not_long(twist):
    evening = dealt(twist, *["T 9", "J 8", "Q 7", "K 6"] * 3, dealer="9 9", leader="ann")
    chance = random.Random(0)
    while evening.room.table.is_in_play:
        name, form = next_form(evening.room, chance)
        if "choice" not in form:
            form["command"] = "stand"
        if len(evening.waiting_for) > 1:
            evening.do(name.text.lower(), **form)
        else:
            frames = sent(evening, name.text.lower(), **form)["tv"]
    (result,) = (at for key, at in evening.room.deadlines.items() if key.startswith("result"))
    lingering = sum(frame.linger_ms for frame, _cues in frames) / 1000
    assert lingering - 0.01 <= result.seconds - RESULT_SECONDS <= (5 if twist == "showdown" else 2)
