import random
from collections import Counter

import pytest
from msgspec.structs import replace

from blackjack_core import (
    CASINO,
    DECK,
    PARTY,
    ChangeRules,
    Count,
    Deal,
    MakeMove,
    Move,
    NewGame,
    PlaceBet,
    Reason,
    Rules,
    Shoe,
    Skip,
    legal_moves,
    read_cards,
)
from blackjack_core.odds import odds_at
from blackjack_core.review import moves_made
from blackjack_core.shoe import is_spent
from tests.support.decks import ANN, deal, dealt, deck, play, seated
from tests.support.refusals import refused


def with_bets(table):
    for name in table.seats.taken:
        table = table.apply(PlaceBet(name, 1_000))
    return table


@pytest.mark.parametrize(("decks", "fewest"), [(4, 52), (6, 78), (8, 104)])
def test_a_shoe_lasts_until_less_than_a_quarter_is_left(decks, fewest):
    played = 52 * decks - fewest
    assert (is_spent(decks, played), is_spent(decks, played + 1)) == (False, True)


def test_no_card_comes_twice_between_two_reshuffles():
    chance, table, since, reshuffles = random.Random(1), seated(5, CASINO), Counter(), 0
    for _ in range(40):
        table = with_bets(table)
        table = table.apply(Deal(table.next_shoe.shuffled(chance.shuffle)))
        while table.waiting_for:
            table = table.apply(Skip(table.waiting_for[0]))
        since.update(table.round_seen_by(None).cards_dealt)
        assert since <= Counter(DECK * 6)
        assert table.is_reshuffling == (312 - since.total() < 78)
        if table.is_reshuffling:
            since, reshuffles = Counter(), reshuffles + 1
        assert Counter(table.discards) == since
    assert reshuffles == 2


def test_a_change_of_decks_or_a_new_game_brings_the_cards_back():
    table = play(dealt("T 9", dealer="T 8", rules=CASINO), "stand")
    assert len(table.apply(ChangeRules(replace(CASINO, seats=12))).discards) == 4
    for rules in (replace(CASINO, decks=8), replace(CASINO, lasting_shoe=False)):
        assert table.apply(ChangeRules(rules)).discards == ()
    assert table.apply(NewGame()).discards == ()
    assert play(dealt("T 9", dealer="T 8", rules=PARTY), "stand").discards == ()


def test_every_card_that_is_left_is_as_likely_to_come_first():
    """Putting copies back after a plain shuffle would favour the card that has more discards."""
    chance, shoe = random.Random(2), Shoe(DECK * 4).discarding(DECK[2:] * 4 + DECK[:1] * 3)
    firsts = Counter(shoe.shuffled(chance.shuffle).cards[0] for _ in range(1_000))
    assert firsts.keys() == set(DECK[:2])
    assert firsts[DECK[0]] == pytest.approx(200, abs=40)


def test_a_round_that_empties_the_shoe_goes_on_into_the_discards():
    chance, rules = random.Random(3), replace(CASINO, decks=4)
    low = [card for card in DECK * 4 if card.rank.points <= 4][:52]
    shoe = Shoe.of(4).discarding((Counter(DECK * 4) - Counter(low)).elements())
    table = with_bets(seated(7, rules)).apply(Deal(shoe.shuffled(chance.shuffle)))
    while table.waiting_for:
        name = table.waiting_for[0]
        moves = legal_moves(table, name)
        assert odds_at(table, name).best in moves
        assert Count.at(table).decks_unseen > 0
        table = table.apply(MakeMove(name, Move.HIT if Move.HIT in moves else moves[0]))
    assert len(table.round_seen_by(None).cards_dealt) > 52
    assert table.is_reshuffling


def test_only_a_lasting_shoe_has_discards_and_it_needs_four_decks():
    with refused(Reason.WRONG_SHOE):
        with_bets(seated(1, PARTY)).apply(Deal(Shoe.of(6).discarding(DECK)))
    with refused(Reason.IMPOSSIBLE_SHOE):
        Shoe.of(1).discarding(read_cards("AS AS"))
    with refused(Reason.LASTING_SHOE_NEEDS_DECKS):
        Rules(decks=2, lasting_shoe=True)


def test_the_count_has_every_card_that_has_been_seen_and_not_the_hole_card():
    table = play(dealt("2 6", dealer="7 K", draws="5 4", rules=CASINO), "hit hit stand")
    assert Count.at(table) == Count(3, 306 / 52)
    table = deal(table.apply(PlaceBet(ANN, 1_000)), deck("A 9", dealer="8 3"))
    assert (Count.at(table).running, Count.at(table).true) == (2, pytest.approx(2 * 52 / 303))


def test_a_review_shows_each_move_with_the_round_as_it_was():
    tables = [dealt("8 8", "T 6", dealer="7 T", draws="3 2 K", rules=CASINO)]
    for move in ("split", "double", "stand", "surrender"):
        tables.append(play(tables[-1], move))
    assert [before for before, _move in moves_made(tables[-1].round)] == [
        each.round_seen_by(each.waiting_for[0]) for each in tables[:-1]
    ]
