"""A hand's points and square, and the text that is shared."""

from datetime import date, timedelta

import pytest

from blackjack_core import Move
from blackjack_core.daily import DailyHand, Square, score_of, score_of_hand
from blackjack_core.odds import odds_in
from tests.support.daily import DAY, played
from web.text.daily import share_text


def scored(number, moves):
    return score_of_hand(DailyHand(DAY, number, tuple(map(Move, moves.split()))))


def test_the_chart_scores_a_thousand_even_where_the_exact_cards_know_better():
    scores = [score_of(played(DAY + timedelta(days))) for days in range(12)]
    assert {score.total for score in scores} == {1000}
    assert any(step.verdict.finer for s in scores for hand in s.hands for step in hand.steps)


@pytest.mark.parametrize(
    ("number", "moves", "points", "square"),
    [
        (1, "stand", 100, Square.GREEN),
        # Hard 13 against a 2 is just under 2.3% better stood, and 14 against a 5 is 15.8%.
        (10, "hit", 89, Square.YELLOW),
        (1, "hit stand", 21, Square.RED),
        (1, "double", 0, Square.RED),
    ],
)
def test_each_percent_given_away_costs_five_points(number, moves, points, square):
    score = scored(number, moves)
    assert (score.points, score.square) == (points, square)
    assert bool(score.slip) == (points < 100)


def test_slips_add_up_and_the_costliest_is_the_one_that_is_told():
    score = scored(1, "hit hit")
    first, second = (odds_in(step.before).cost_of(Move.HIT) for step in score.steps)
    assert [step.verdict.cost for step in score.steps] == pytest.approx([first, second])
    assert (score.points, score.slip) == (0, score.steps[1])


def test_a_square_is_green_at_100_and_yellow_from_50():
    squares = [Square.of(points).value for points in (100, 99, 50, 49, 0)]
    assert squares == ["green", "yellow", "yellow", "red", "red"]


def test_the_shared_text_is_the_date_the_score_and_the_squares():
    attempt = played(date(2027, 1, 4), slips={1: Move.DOUBLE, 10: Move.HIT})
    assert share_text(attempt.day, score_of(attempt)).splitlines() == [
        "Blackjack’s daily ten, 2027-01-04",
        "889 / 1,000",
        "🟥🟩🟩🟩🟩🟩🟩🟩🟩🟨",
    ]
