from collections import Counter
from hashlib import sha256

from blackjack_core import DECK, Shoe, Shuffle
from blackjack_core.shuffle import _below


def from_the_docs(secret, cut, decks):
    """docs/fairness.md, step by step, with none of the engine's code."""
    cards = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"] * decks
    stream = b"".join(sha256(f"{secret}:{cut}:{block}".encode()).digest() for block in range(99))
    words = (int.from_bytes(stream[at : at + 4], "big") for at in range(0, len(stream), 4))
    for i in reversed(range(1, len(cards))):
        j = next(word for word in words if word < 2**32 - 2**32 % (i + 1)) % (i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    return cards


def test_the_shuffle_is_the_documented_one():
    for cut, decks in (("", 1), ("ab" * 16, 8)):
        shoe = Shoe.of(decks).shuffled(Shuffle("0" * 64, cut))
        assert list(map(str, shoe.cards)) == from_the_docs("0" * 64, cut, decks)


def test_a_word_that_would_bias_the_draw_is_passed_over():
    assert _below(52, iter([2**32 - 1, 2**32 - 48, 57])) == 5


def test_every_card_is_as_likely_in_every_place():
    shuffles = 10_400
    orders = [list(range(len(DECK))) for _ in range(shuffles)]
    for cut, order in enumerate(orders):
        Shuffle("secret", str(cut))(order)
    counts, expected = Counter(pair for order in orders for pair in enumerate(order)), shuffles / 52
    assert len(counts) == 52 * 52
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    # Its mean is 52 * 51 and its standard deviation about 73.
    assert abs(chi_squared - 52 * 51) < 4 * 73
