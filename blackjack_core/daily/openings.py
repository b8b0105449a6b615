"""The openings that a day's hands are chosen from.

The table is written out, and not worked out from the odds, so that no rounding on any system can
change a day. Changing it would change every day that has been played: see docs/daily.md.
"""

from collections.abc import Iterator
from enum import Enum

from blackjack_core.cards import Card, Rank, Suit
from blackjack_core.hand import Hand
from blackjack_core.value import Value


class Kind(Enum):
    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"


class Level(Enum):
    """How close the next best move comes to the best."""

    EASY = "1"
    MIDDLING = "2"
    CLOSE = "3"


_UP_CARDS = range(2, 12)
# A level for each up card from 2 to the ace. A dot is too close to call, or too plain to ask.
# A pair's row goes by one of its cards, and an ace is 11.
_LEVELS = {
    Kind.HARD: {
        8: "1 1 2 2 3 1 . . 1 .",
        9: ". 3 2 2 1 2 1 1 . .",
        10: "1 1 1 1 . 1 2 3 3 2",
        11: "1 1 . . . 1 1 2 2 3",
        12: "3 3 . 3 3 1 1 1 1 1",
        13: "3 3 2 2 2 1 1 1 2 2",
        14: "2 2 1 1 1 1 1 2 3 2",
        15: "1 1 1 1 1 1 2 3 . 3",
        16: "1 1 1 . 1 2 2 . 3 3",
        17: ". . . . . . 1 2 2 3",
    },
    Kind.SOFT: {
        13: "1 2 3 . 3 . . . . .",
        14: "2 2 3 3 2 1 . . . .",
        15: "2 3 . 3 2 1 . . . .",
        16: "2 3 3 2 2 1 1 . . .",
        17: ". 3 2 2 1 2 1 1 1 .",
        18: ". 3 2 1 1 1 2 2 3 .",
        19: "1 1 2 3 3 . . . 1 .",
        20: ". 1 1 1 1 . . . . .",
    },
    Kind.PAIR: {
        2: "3 2 1 1 1 2 3 1 1 1",
        3: ". 2 1 1 1 1 3 1 1 1",
        4: "1 1 2 3 2 1 1 . 1 .",
        5: "1 1 1 . . 1 2 3 3 2",
        6: "2 1 1 1 . 3 1 1 1 1",
        7: "1 1 . . . . 3 2 3 2",
        8: ". . . . . . . 1 3 1",
        9: "2 1 1 1 1 3 1 1 1 3",
        10: ". . . . 1 . . . . .",
        11: ". . . . . . 1 1 1 1",
    },
}


class Opening(Value, frozen=True):
    """One cell of the chart."""

    kind: Kind
    row: int
    up: int

    def is_held_by(self, hand: Hand) -> bool:
        return _row_of(hand) == (self.kind, self.row)

    def can_begin_with(self, card: Card) -> bool:
        return any(self.is_held_by(Hand((card, Card(rank, Suit.SPADES)))) for rank in Rank)

    def is_against(self, card: Card) -> bool:
        return Hand((card,)).total == self.up


def openings_of(kind: Kind, level: Level) -> Iterator[Opening]:
    """In the order in which the table is read."""
    for row, marks in _LEVELS[kind].items():
        cells = zip(_UP_CARDS, marks.split(), strict=True)
        yield from (Opening(kind, row, up) for up, mark in cells if mark == level.value)


def _row_of(hand: Hand) -> tuple[Kind, int]:
    if hand.is_pair:
        return Kind.PAIR, Hand(hand.cards[:1]).total
    if hand.is_soft:
        return Kind.SOFT, hand.total
    return Kind.HARD, hand.total
