import pytest
from msgspec.structs import replace

from blackjack_core import CASINO, DealerRules, DoubleOn, Move, MoveRules, Reason, legal_moves
from tests.support.decks import ANN, dealt, play, profit
from tests.support.refusals import refused


def casino(**options):
    return replace(CASINO, moves=replace(CASINO.moves, **options))


def open_moves(table):
    return " ".join(move.value for move in legal_moves(table, ANN))


@pytest.mark.parametrize(
    ("hand", "may"), [("5 3", False), ("5 4", True), ("5 6", True), ("T 2", False), ("A 8", False)]
)
def test_double_on_nine_to_eleven_is_on_a_hard_total(hand, may):
    table = dealt(hand, dealer="6 T", rules=casino(double_on=DoubleOn.NINE_TO_ELEVEN))
    assert (Move.DOUBLE in legal_moves(table, ANN)) == may


def test_no_double_after_a_split():
    table = dealt("8 8", dealer="6 T", draws="3 2", rules=casino(double_after_split=False))
    assert "double" in open_moves(table)
    assert open_moves(play(table, "split")) == "hit stand"


@pytest.mark.parametrize("most", [2, 3, 4])
def test_splitting_stops_at_the_most_hands(most):
    table = dealt("8 8", dealer="6 T", draws="8 8 8 8 8 8", rules=casino(max_hands=most))
    table = play(table, "split " * (most - 1))
    assert (len(table.round.players[0].spots), open_moves(table)) == (most, "hit stand double")


def test_a_resplit_ace_may_only_split_or_stand_and_stands_at_the_limit():
    rules = casino(resplit_aces=True, max_hands=3)
    table = play(dealt("A A", dealer="T 7", draws="A A K 9", rules=rules), "split")
    assert open_moves(table) == "stand split"
    table = play(table, "split")
    assert [spot.hand.total for spot in table.round.players[0].spots] == [21, 20, 12]
    assert (table.round.is_over, profit(table)) == (True, 1_000)


def test_with_no_peek_a_natural_takes_doubles_and_splits_and_pays_insurance():
    moves = MoveRules(frozenset({Move.DOUBLE, Move.SPLIT, Move.INSURE}))
    rules = replace(CASINO, dealer=DealerRules(peeks=False, always_draws=False), moves=moves)
    table = play(
        dealt("8 8", dealer="A K", draws="3 2 K", rules=rules), "insure split double stand"
    )
    assert profit(table) == -3_000 + 1_000


def test_options_that_cannot_be_are_refused():
    with refused(Reason.UNKNOWN_HAND_LIMIT):
        casino(max_hands=5)
    with refused(Reason.SURRENDER_NEEDS_PEEK):
        replace(CASINO, dealer=DealerRules(peeks=False))
