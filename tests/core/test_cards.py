import random
from collections import Counter

import pytest

from blackjack_core import DECK, Hand, Rank, Reason, Shoe, read_cards
from blackjack_core.shoe import EmptyShoeError
from tests.support.refusals import refused


def hand(ranks):
    return Hand(read_cards(" ".join(rank + "S" for rank in ranks.split())))


def test_a_deck_is_52_different_cards_made_once():
    assert len(set(DECK)) == 52
    assert {id(card) for card in Shoe.of(6).cards + read_cards("AS")} == set(map(id, DECK))


def test_a_card_cannot_change():
    with pytest.raises(AttributeError):
        DECK[0].rank = Rank.KING


@pytest.mark.parametrize(
    ("ranks", "readings"),
    [
        ("2 9", (11,)),
        ("J Q K", (30,)),
        ("A 6", (7, 17)),
        ("A 6 T", (17,)),
        ("A A", (2, 12)),
        ("A A A 6", (9, 19)),
        ("A A A A 7", (11, 21)),
        ("A A T", (12,)),
        ("A A T T", (22,)),
    ],
)
def test_one_ace_counts_11_while_it_fits(ranks, readings):
    assert hand(ranks).readings == readings


def test_a_natural_is_21_on_the_first_two_cards_of_an_unsplit_hand():
    assert hand("A K").is_natural
    assert not hand("7 7 7").is_natural
    assert not hand("A A").halves()[0].take(*read_cards("KS")).is_natural


def test_shuffling_and_stacking_keep_every_card():
    shoe = Shoe.of(2).shuffled(random.Random(1).shuffle).stacked(read_cards("AS AS"))
    assert shoe.cards[:2] == read_cards("AS AS")
    assert Counter(shoe.cards) == Counter(DECK * 2)


def test_a_shoe_cannot_be_stacked_with_a_card_it_lacks():
    with refused(Reason.CARD_NOT_IN_SHOE):
        Shoe.of(1).stacked(read_cards("AS AS"))


def test_an_unknown_card_is_named():
    with refused(Reason.NOT_A_CARD, card="1X"):
        read_cards("AS 1X")


def test_drawing_from_an_empty_shoe_is_an_error():
    _cards, empty = Shoe.of(1).draw(52)
    with pytest.raises(EmptyShoeError):
        empty.draw()


@pytest.mark.parametrize(
    "make",
    [
        lambda: Shoe(read_cards("AS") * 52),
        lambda: Shoe(DECK[1:]),
        lambda: Shoe((*DECK, *DECK[1:], DECK[1])),
        lambda: Shoe(DECK, drawn=53),
        lambda: Shoe.of(0),
        lambda: Shoe.of(1).shuffled(lambda cards: cards.__setitem__(0, cards[1])),
    ],
)
def test_an_impossible_shoe_cannot_be_made(make):
    with refused(Reason.IMPOSSIBLE_SHOE):
        make()
