import pytest
from msgspec.structs import replace

from blackjack_core import (
    CLASSIC,
    DECK,
    Deal,
    DealerRules,
    HandResult,
    MakeMove,
    Move,
    Name,
    Outcome,
    Phase,
    PlaceBet,
    Reason,
    Rules,
    Shoe,
    Stakes,
    Tally,
    legal_moves,
    read_cards,
)
from tests.support.decks import ANN, BO, CY, deal, dealt, play, profit, seated
from tests.support.refusals import refused


def test_cards_go_round_in_seat_order_to_those_who_bet():
    table = seated(3).apply(PlaceBet(CY, 1_000)).apply(PlaceBet(ANN, 1_000))
    round_ = deal(table, "2H 7C 3D 8S KS 9C").round
    assert {player.name: player.spots[0].hand.cards for player in round_.players} == {
        ANN: read_cards("2H 8S"),
        CY: read_cards("7C KS"),
    }
    assert round_.dealer.hand.cards == read_cards("3D 9C")
    assert round_.dealer_shows.cards == read_cards("3D")
    assert round_.waiting_for == (ANN,)


def test_the_deal_needs_a_bet_and_the_tables_own_shoe():
    with refused(Reason.NO_BETS):
        deal(seated(), "")
    with refused(Reason.WRONG_SHOE):
        seated().apply(PlaceBet(ANN, 1_000)).apply(Deal(Shoe.of(2)))
    with refused(Reason.WRONG_SHOE):
        seated().apply(PlaceBet(ANN, 1_000)).apply(Deal(Shoe.of(1).draw()[1]))


def test_a_natural_is_skipped_and_21_or_a_bust_ends_a_hand():
    table = dealt("A K", "5 6", "T 6", "2 2", dealer="T 8", draws="T 9")
    assert table.waiting_for == (BO,)
    assert play(table, "hit").waiting_for == (CY,)
    assert play(table, "hit hit").waiting_for == (Name("Di"),)


def test_only_the_player_in_turn_may_move():
    table = dealt("T 7", "T 7", dealer="T 8")
    assert legal_moves(table, ANN) == (Move.HIT, Move.STAND)
    assert legal_moves(table, BO) == ()
    with refused(Reason.NOT_YOUR_TURN):
        table.apply(MakeMove(BO, Move.HIT))


@pytest.mark.parametrize(
    ("hand", "dealer", "draws", "moves", "outcome", "won"),
    [
        ("T 6", "T 6", "K K", "hit", Outcome.BUST, -1_000),
        ("A K", "A Q", "", "", Outcome.BOTH_NATURAL, 0),
        ("A K", "7 7", "7", "", Outcome.NATURAL, 1_500),
        ("A K", "T 6", "T", "", Outcome.NATURAL, 1_500),
        ("A K", "T 9", "", "", Outcome.NATURAL, 1_500),
        ("7 7", "A K", "7", "hit", Outcome.DEALER_NATURAL, -1_000),
        ("T 2", "T 6", "T", "stand", Outcome.DEALER_BUST, 1_000),
        ("5 6", "T 6", "T T", "hit", Outcome.DEALER_BUST, 1_000),
        ("T 9", "T 8", "", "stand", Outcome.HIGHER, 1_000),
        ("5 6", "7 7", "T 7", "hit", Outcome.EQUAL, 0),
        ("T 7", "T 8", "", "stand", Outcome.LOWER, -1_000),
    ],
)
def test_the_first_line_that_fits_settles(hand, dealer, draws, moves, outcome, won):
    table = play(dealt(hand, dealer=dealer, draws=draws), moves)
    assert table.round.settlement.players[ANN].hands == (HandResult(outcome, won),)
    assert (profit(table), table.dealer_profit) == (won, -won)


@pytest.mark.parametrize(("hand", "chips"), [("T 7", 0), ("T 8", 1_000), ("T 9", 2_000)])
def test_the_stake_is_taken_once(hand, chips):
    table = dealt(hand, dealer="T 8", rules=Rules(stakes=Stakes(starting_chips=1_000)))
    assert table.chips_of(ANN) == 0
    assert play(table, "stand").chips_of(ANN) == chips


@pytest.mark.parametrize(
    ("dealer", "draws", "hits_soft_17", "total"),
    [
        ("T 4", "2 A 5", False, 17),
        ("A 6", "2", False, 17),
        ("A 6", "2", True, 19),
        ("A 6", "T 2", True, 17),
        ("A A", "A 4 3", True, 20),
        ("T 7", "2", True, 17),
    ],
)
def test_the_dealer_draws_to_17_even_when_ahead(dealer, draws, hits_soft_17, total):
    rules = replace(CLASSIC, dealer=DealerRules(hits_soft_17))
    table = play(dealt("T 3", dealer=dealer, draws=draws, rules=rules), "stand")
    assert table.round.dealer_shows.total == total


def test_without_casino_moves_the_dealer_never_peeks_and_always_draws():
    assert dealt("T 7", dealer="A K").phase is Phase.PLAYING
    assert play(dealt("T 6", dealer="T 2", draws="K 5"), "hit").round.dealer_shows.total == 17


def test_the_dealers_line_counts_every_hand():
    table = play(dealt("T 7", "9 8", "T 8", "A K", dealer="Q 8"), "stand stand stand")
    assert table.round.settlement.dealer_tally == Tally(wins=2, pushes=1, losses=1)
    assert table.round.settlement.dealer_profit == 500


def test_the_hungriest_full_table_cannot_empty_one_deck():
    table = seated(7)
    for seat in table.seats:
        table = table.apply(PlaceBet(seat.name, 1_000))
    table = table.apply(Deal(Shoe(tuple(sorted(DECK, key=lambda card: card.rank.points)))))
    while table.waiting_for:
        table = play(table, "hit")
    assert table.round.shoe.cards
