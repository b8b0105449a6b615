"""The chart's move for any decision, and the verdict on a move."""

import pytest
from msgspec.structs import replace

from blackjack_core import CASINO, CLASSIC, Hand, Move, read_cards
from blackjack_core.odds import Chart, Position, Verdict, verdict_in
from tests.support.decks import ANN, dealt


def cards(ranks):
    return read_cards(" ".join(f"{rank}S" for rank in ranks.split()))


@pytest.mark.parametrize(
    ("hand", "up", "more", "move"),
    [
        ("Q 6", "K", "double surrender", "surrender"),
        ("4 5 7", "K", "", "hit"),
        ("A 7", "4", "double", "double"),
        ("A 3 4", "4", "", "stand"),
        ("A 2 3", "5", "", "hit"),
        ("8 8", "6", "double split", "split"),
        ("8 8", "6", "double", "stand"),
        ("A A", "4", "double", "hit"),
        ("2 2", "4", "", "hit"),
        ("K Q", "6", "double", "stand"),
        ("7 7 7", "6", "", "stand"),
    ],
)
def test_the_chart_goes_by_the_total_and_the_moves_that_are_open(hand, up, more, move):
    moves = [Move(each) for each in f"hit stand {more}".split()]
    assert Chart(CASINO).move(Hand(cards(hand)), *cards(up), moves) is Move(move)


def test_a_split_ace_is_split_again_even_where_the_chart_would_hit_it():
    chart = Chart(
        replace(CLASSIC, decks=6, moves=replace(CASINO.moves, casino=frozenset({Move.SPLIT})))
    )
    aces, (ace,) = Hand(cards("A A")), cards("A")
    assert chart.move(aces, ace, [Move.HIT, Move.STAND, Move.SPLIT]) is Move.HIT
    assert chart.move(aces, ace, [Move.STAND, Move.SPLIT]) is Move.SPLIT


def verdict_on(position, made):
    odds = position.odds()
    return Verdict.of(
        Chart(position.rules).move(position.hand, position.up, odds.values), made, odds
    )


def test_the_charts_move_and_a_better_one_cost_nothing_and_a_worse_one_the_difference():
    twelve = Position(CASINO, Hand(cards("T 2")), *cards("4"))
    stand, hit, double = (verdict_on(twelve, Move(each)) for each in ("stand", "hit", "double"))
    assert (stand.chart, stand.cost, stand.finer, hit.cost) == (Move.STAND, 0, Move.HIT, 0)
    assert double.cost == twelve.values()[Move.STAND] - twelve.values()[Move.DOUBLE] > 0
    assert verdict_on(Position(CASINO, Hand(cards("9 3")), *cards("4")), Move.STAND).finer is None


def test_the_chart_takes_no_insurance():
    seen = dealt("T 9", dealer="A 9", rules=CASINO).round_in_play.seen_by(ANN)
    assert verdict_in(seen, Move.DECLINE).is_right
    assert verdict_in(seen, Move.INSURE).cost == pytest.approx(0.5 - 1.5 * 95 / 309)
