import pytest
from msgspec.structs import replace

from blackjack_core import (
    CASINO,
    CLASSIC,
    DealerRules,
    Leave,
    MakeMove,
    Move,
    MoveRules,
    Phase,
    Reason,
    Skip,
    Stakes,
    legal_moves,
)
from tests.support.decks import ANN, BO, dealt, play, profit
from tests.support.refusals import refused


def casino(*hands, chips=100_000, **cards):
    return dealt(*hands, rules=replace(CASINO, stakes=Stakes(starting_chips=chips)), **cards)


def offered(table):
    return " ".join(move.value for move in legal_moves(table, ANN))


def totals(table):
    return [spot.hand.total for spot in table.round.by_name[ANN].spots]


@pytest.mark.parametrize(
    ("hand", "dealer", "draws", "moves", "won"),
    [
        ("5 6", "T 7", "9", "double", 2_000),
        ("5 6", "T 7", "2", "double", -2_000),
        ("T 6", "T 6", "T T", "double", -2_000),
        ("T 6", "T 7", "", "surrender", -500),
        ("A A", "T 7", "T T", "split", 2_000),
        ("K Q", "T 7", "A A", "split", 2_000),
        ("A A", "7 7", "T T 7", "split", 0),
        ("8 8", "T 8", "3 9 T", "split double stand", 1_000),
        ("T 9", "A K", "", "insure", 0),
        ("T 9", "A K", "", "decline", -1_000),
        ("T 9", "A 7", "", "insure stand", 500),
        ("A K", "A K", "", "insure", 1_000),
        ("A K", "A 7", "", "insure", 1_000),
        ("5 6", "A 7", "9", "insure double", 1_500),
        ("T 6", "A 7", "", "insure surrender", -1_000),
        ("5 6", "K A", "", "", -1_000),
    ],
)
def test_casino_moves_pay_alone_and_combined(hand, dealer, draws, moves, won):
    table = play(casino(hand, dealer=dealer, draws=draws), moves)
    assert (table.phase, profit(table)) == (Phase.BETTING, won)


@pytest.mark.parametrize(
    ("hand", "draws", "moves", "legal"),
    [
        ("4 4", "", "", "hit stand double split surrender"),
        ("K T", "", "", "hit stand double split surrender"),
        ("4 5", "", "", "hit stand double surrender"),
        ("4 4", "4", "hit", "hit stand"),
        ("4 4", "4 5", "split", "hit stand double split"),
        ("4 4", "4 4 4 4 4 4", "split split split", "hit stand double"),
    ],
)
def test_only_legal_moves_are_offered(hand, draws, moves, legal):
    assert offered(play(casino(hand, dealer="9 8", draws=draws), moves)) == legal


@pytest.mark.parametrize("move", [Move.DOUBLE, Move.SPLIT, Move.SURRENDER])
def test_a_move_that_is_switched_off_is_refused(move):
    rules = replace(CASINO, moves=MoveRules(CASINO.moves.casino - {move}))
    with refused(Reason.MOVE_NOT_ALLOWED):
        dealt("4 4", dealer="9 8", rules=rules).apply(MakeMove(ANN, move))


def test_a_move_that_the_chips_cannot_cover_is_neither_offered_nor_accepted():
    table = casino("4 4", dealer="9 8", chips=1_900)
    assert offered(table) == "hit stand surrender"
    with refused(Reason.MOVE_OVER_CHIPS, cost=1_000):
        play(table, "split")
    assert "double" not in offered(play(casino("4 4", dealer="A 8", chips=2_400), "insure"))


def test_split_hands_get_their_cards_at_once_and_are_played_in_order():
    table = play(casino("8 8", dealer="9 8", draws="8 2 3 4 5"), "split split")
    assert totals(table) == [11, 12, 10]
    assert totals(play(table, "stand hit")) == [11, 17, 10]


def test_twin_hands_are_still_two_hands():
    table = play(casino("8S 8S", dealer="9 8", draws="2S 2S 5"), "split stand hit")
    assert totals(table) == [10, 15]


def test_split_aces_get_one_card_and_no_resplit():
    table = play(casino("A A", dealer="9 8", draws="A 5"), "split")
    assert (table.phase, totals(table)) == (Phase.BETTING, [12, 16])


def test_everyone_decides_on_insurance_at_once_and_before_the_peek():
    table = casino("A K", "T 7", dealer="A K")
    assert (table.waiting_for, offered(table)) == ((ANN, BO), "insure decline")
    table = table.apply(MakeMove(BO, Move.INSURE))
    assert (table.phase, table.chips_of(BO)) == (Phase.INSURANCE, 98_500)
    assert len(table.round.dealer_shows.cards) == 1


def test_insurance_is_declined_for_whoever_cannot_pay_leaves_or_is_skipped():
    assert casino("T 7", dealer="A 7", chips=1_400).phase is Phase.PLAYING
    assert casino("T 7", dealer="A 7", chips=1_500).phase is Phase.INSURANCE
    for command in (Leave(ANN), Skip(ANN)):
        assert profit(casino("T 7", dealer="A K").apply(command)) == -1_000


@pytest.mark.parametrize(("hand", "moves"), [("T 6", "hit"), ("T 6", "surrender"), ("A K", "")])
def test_the_dealer_draws_nothing_with_no_hand_left_to_beat(hand, moves):
    table = play(casino(hand, dealer="2 3", draws="T"), moves)
    assert table.round.dealer_shows.total == 5


def test_with_no_peek_a_natural_takes_a_double_too():
    rules = replace(CASINO, dealer=DealerRules(), moves=MoveRules(frozenset({Move.DOUBLE})))
    assert profit(play(dealt("5 6", dealer="K A", draws="T", rules=rules), "double")) == -2_000


def test_the_peek_and_the_dealers_last_draw_are_rules_of_their_own():
    peeks = replace(CLASSIC, dealer=DealerRules(peeks=True))
    assert dealt("T 7", dealer="A K", rules=peeks).phase is Phase.BETTING
    assert dealt("A K", dealer="2 3", draws="K 2", rules=peeks).round.dealer_shows.total == 17
