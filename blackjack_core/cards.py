"""The 52 cards, and their two-letter codes: `TH` is the ten of hearts."""

from enum import Enum

from blackjack_core.refusals import Reason, require
from blackjack_core.value import Spelled

RANK_CODES = "A23456789TJQK"


class Suit(Enum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    def __init__(self, code: str) -> None:
        self.code = code
        self.is_red = code in "HD"


class Rank(Enum):
    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"

    def __init__(self, code: str) -> None:
        # An ace counts 1 here. Only a hand knows when it counts 11.
        self.points = min(RANK_CODES.index(code) + 1, 10)
        self.code = code
        self.label = code.replace("T", "10")


class Card(Spelled):
    """Each of the 52 is made once, so equal cards are the same object."""

    rank: Rank
    suit: Suit

    def __new__(cls, rank: Rank, suit: Suit) -> "Card":
        card = super().__new__(cls)
        card._fill(rank=rank, suit=suit, text=rank.code + suit.code)
        return BY_CODE.setdefault(card.text, card)

    def __getnewargs__(self) -> tuple[Rank, Suit]:
        return self.rank, self.suit


BY_CODE: dict[str, Card] = {}
DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)

_AS_CODE = str.maketrans("♠♥♦♣,", "SHDC ", "\N{VARIATION SELECTOR-16}")


def read_cards(typed: str) -> tuple[Card, ...]:
    """The cards that a person wrote down.

    >>> [str(card) for card in read_cards("as, 10♥ Kd")]
    ['AS', 'TH', 'KD']
    """
    return tuple(map(_read_card, typed.translate(_AS_CODE).split()))


def _read_card(word: str) -> Card:
    code = word.upper().replace("10", "T")
    require(code in BY_CODE, Reason.NOT_A_CARD, card=word)
    return BY_CODE[code]
