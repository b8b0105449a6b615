"""The daily ten's hands: the same for ever, fair to ask, and played by the engine's own rules."""

import re
from datetime import date, timedelta
from hashlib import sha256
from itertools import product

import pytest

from blackjack_core import CASINO, DECK, Hand, Move, Reason, Refusal, Shoe
from blackjack_core.daily import PLAYER, RULES, Attempt, DailyHand, streak
from blackjack_core.daily.openings import Kind, Level, openings_of
from blackjack_core.daily.recipe import PLAN, layout_of, opening_of
from blackjack_core.odds.game import openings
from tests.support.server import ROOT

DAY = date(2027, 1, 4)
NUMBERS = range(1, 11)
# Never edit these. Each hand is its four cards in the order of the deal.
PINNED = {
    "1999-12-31": "6D7C4S8D 9C4DASQH AC8DAHKS 5H4C4DKD 5S8D5C4D "
    "7C9SAS5D 8DAS7D3C 9C7D9D3C AC6D8CJC JD3C2H9S",
    "2027-01-04": "KH5H4S7S 9D6CACJD 6H4S6SQD KCAH3S6D 9S2S9D8D "
    "5D5HAS7C 8H6H4CAH 3S8D3H9C 4S5HAS7H 8C2S5SAS",
    "2028-02-29": "7S4S9H3D AH2H8H7D QH6CQD5S 3CACJD2C 3H3H3C5S "
    "7S8SADTD 8H2H5DTC 2S8H2CTD AC5D3D7S KHAC5HAC",
    "2040-07-01": "9S3C2DKC AC8S6D3H 6S4D6CQC JD9H4CJC 7D9S7CAD "
    "3D3CACJH 4HQH6C7S 6D7C6C4S 3C4HAHKD 5CAS6D8H",
}
LEADS = {Level.CLOSE: (0.01, 0.04), Level.MIDDLING: (0.04, 0.10), Level.EASY: (0.10, 0.27)}


def spelled(cards):
    return "".join(map(str, cards))


def a_month_of_layouts():
    days = (DAY + timedelta(days) for days in range(30))
    return [layout_of(day, number) for day, number in product(days, NUMBERS)]


@pytest.mark.parametrize("day", PINNED)
def test_a_date_is_dealt_the_same_hands_for_ever(day):
    dealt = (layout_of(date.fromisoformat(day), number).dealt for number in NUMBERS)
    assert " ".join(map(spelled, dealt)) == PINNED[day]


def test_the_draws_and_the_openings_never_change_either():
    every_card = (
        each.dealt + each.player_draws + each.dealer_draws for each in a_month_of_layouts()
    )
    table = [(each.row, each.up) for cell in product(Kind, Level) for each in openings_of(*cell)]
    digest = sha256(f"{table}{' '.join(map(spelled, every_card))}".encode()).hexdigest()
    assert digest == "d9c6ff0241fe0acaa3f5cdfd607e032c0f8eb3c507ad41e723cada41806f4441"


def test_the_manual_prints_the_table_that_is_used():
    text = (ROOT / "docs/daily.md").read_text(encoding="utf-8").replace("pair  A", "pair 11")
    printed = {
        (kind, int(row), up, mark)
        for kind, row, marks in re.findall(r"^(hard|soft|pair) +(\d+)  (.*)$", text, re.MULTILINE)
        for up, mark in enumerate(marks.split(), 2)
        if mark != "."
    }
    assert printed == {
        (kind.value, each.row, each.up, level.value)
        for kind, level in product(Kind, Level)
        for each in openings_of(kind, level)
    }


@pytest.mark.parametrize(("kind", "level"), list(product(Kind, Level)))
def test_every_opening_has_one_clear_best_move_whatever_its_cards(kind, level):
    """A move that is best for every hand of a row is the chart's, which averages over them."""
    for opening in openings_of(kind, level):
        against = (each for each in openings(RULES) if opening.is_against(each.up))
        values = [each.values for each in against if opening.is_held_by(each.hand)]
        assert len({max(each, key=each.get) for each in values}) == 1, opening
        lead = min(max(each.values()) - sorted(each.values())[-2] for each in values)
        assert LEADS[level][0] <= lead < LEADS[level][1], opening


def test_each_hand_is_a_whole_shoe_with_no_natural():
    for layout in a_month_of_layouts():
        assert Shoe(layout.dealt + layout.player_draws + layout.dealer_draws).decks == 6
        assert not Hand(layout.dealt[0::2]).is_natural
        assert not Hand(layout.dealt[1::2]).is_natural


def test_a_day_never_asks_the_same_thing_twice():
    for days in range(60):
        asked = [opening_of(DAY + timedelta(days), number) for number in NUMBERS]
        assert len(set(asked)) == 10
        assert [each.kind for each in asked] == [kind for kind, _level in PLAN]


def every_ending(hand):
    if hand.is_over:
        return [hand]
    moves = hand.seen.open_decision.moves
    after = (DailyHand(hand.day, hand.number, (*hand.moves, move)) for move in moves)
    return [ending for each in after for ending in every_ending(each)]


@pytest.mark.parametrize("number", [1, 3, 6])
def test_no_move_changes_either_sides_cards(number):
    layout, endings = layout_of(DAY, number), every_ending(DailyHand(DAY, number))
    assert len(endings) > 3
    for ending in endings:
        seen = ending.seen
        dealers, mine = seen.dealer.cards, seen.players[PLAYER].player.cards
        assert dealers == (layout.dealt[1::2] + layout.dealer_draws)[: len(dealers)]
        expected = (layout.dealt[0::2] + layout.player_draws)[: len(mine)]
        assert sorted(mine, key=DECK.index) == sorted(expected, key=DECK.index)


def test_an_ace_up_offers_casinos_moves_without_insurance_and_hides_the_hole_card():
    seen = DailyHand(DAY, 4).seen
    assert spelled(seen.dealer.cards) == "AH"
    assert set(seen.open_decision.moves) == {Move.HIT, Move.STAND, Move.DOUBLE, Move.SURRENDER}
    assert (seen.rules.decks, seen.rules.dealer) == (CASINO.decks, CASINO.dealer)


def test_an_attempt_is_finished_when_its_tenth_hand_is():
    attempt = Attempt(DAY)
    for _ in range(9):
        attempt = attempt.after(Move.STAND).with_next_hand()
    assert not attempt.is_finished
    assert attempt.after(Move.STAND).is_finished


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (((Move.SPLIT,),), Reason.MOVE_NOT_ALLOWED),
        (((Move.INSURE,),), Reason.MOVE_NOT_ALLOWED),
        (((Move.STAND, Move.HIT),), Reason.NO_ROUND_IN_PLAY),
        (((), ()), Reason.ROUND_IN_PLAY),
        (((), (Move.STAND,)), Reason.ROUND_IN_PLAY),
        (((Move.STAND,),) * 11, Reason.GAME_IS_OVER),
    ],
)
def test_an_impossible_attempt_cannot_be_made(moves, reason):
    with pytest.raises(Refusal) as refused:
        Attempt(DAY, moves)
    assert refused.value.reason is reason


def test_a_streak_runs_across_a_year_and_ends_at_a_missed_day():
    finished = {DAY - timedelta(days) for days in (1, 2, 3, 4, 5, 7)}
    assert [streak(finished, DAY + timedelta(days)) for days in (0, 1)] == [5, 0]
    assert streak({*finished, DAY}, DAY) == 6
