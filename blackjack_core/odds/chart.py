"""Basic strategy: the best first move for each total against each up card, from a full shoe."""

from collections.abc import Collection, Container, Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache, lru_cache
from itertools import combinations_with_replacement, groupby
from typing import Self

from blackjack_core.cards import Card
from blackjack_core.hand import BEST_TOTAL, Hand
from blackjack_core.odds.counts import KINDS, kind_of
from blackjack_core.odds.game import Opening, bearing_on_odds, opening
from blackjack_core.rules import Move, Rules

UP_CARDS = (*KINDS[1:], KINDS[0])
_FIRST_HANDS = [
    hand for hand in map(Hand, combinations_with_replacement(KINDS, 2)) if not hand.is_natural
]


class Section(Enum):
    HARD = "hard"
    SOFT = "soft"
    PAIRS = "pairs"


@dataclass(frozen=True)
class Line:
    """Where a hand is looked up. A pair's total is one card's value, with 11 for an ace."""

    section: Section
    total: int

    @classmethod
    def of(cls, hand: Hand, moves: Container[Move]) -> Self:
        """A pair that cannot be split goes by its total, so two aces are then a soft 12."""
        if Move.SPLIT in moves:
            return cls(Section.PAIRS, Hand(hand.cards[:1]).total)
        if hand.is_soft:
            return cls(Section.SOFT, hand.total)
        return cls(Section.HARD, hand.total)


@dataclass(frozen=True)
class Cell:
    move: Move
    # The best move for a hand that can no longer double or surrender.
    otherwise: Move


@dataclass(frozen=True)
class Row:
    """Lines that are played alike."""

    totals: range
    # One for each of `UP_CARDS`.
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Chart:
    """One cell at a time, each worked out when it is first read.

    >>> from blackjack_core import CASINO, read_cards
    >>> Chart(CASINO).move(Hand(read_cards("TS 2H")), *read_cards("4D"), [Move.HIT, Move.STAND])
    <Move.STAND: 'stand'>
    """

    rules: Rules

    def move(self, hand: Hand, up: Card, moves: Collection[Move]) -> Move:
        """What a reader of the chart does, of the moves that are open."""
        if Move.DECLINE in moves:
            return Move.DECLINE
        if hand.total == BEST_TOTAL:
            return Move.STAND
        cell = self.cell(Line.of(hand, moves), up)
        # A split ace may not hit. Its only choice is to split again, which beats standing on 12.
        wanted = (cell.move, cell.otherwise, Move.SPLIT, Move.STAND)
        return next(move for move in wanted if move in moves)

    def cell(self, line: Line, up: Card) -> Cell:
        return _cell(bearing_on_odds(self.rules), line, kind_of(up))


def strategy_chart(rules: Rules) -> dict[Section, list[Row]]:
    sections = {section: list(_rows(rules, section)) for section in Section}
    return {section: rows for section, rows in sections.items() if rows}


def _rows(rules: Rules, section: Section) -> Iterator[Row]:
    lines = (line for line in _hands_by_line(rules.offers(Move.SPLIT)) if line.section is section)
    cells = {line.total: tuple(Chart(rules).cell(line, up) for up in UP_CARDS) for line in lines}
    for alike, run in groupby(sorted(cells), cells.__getitem__):
        totals = list(run)
        yield Row(range(totals[0], totals[-1] + 1), alike)


@cache
def _hands_by_line(may_split: bool) -> dict[Line, list[Hand]]:
    """Where pairs have lines of their own, one counts for its total only if no other hand does."""
    lines: dict[Line, list[Hand]] = {}
    pairs = [hand for hand in _FIRST_HANDS if may_split and hand.is_pair]
    for hand in (each for each in _FIRST_HANDS if each not in pairs):
        lines.setdefault(Line.of(hand, ()), []).append(hand)
    for pair in pairs:
        lines[Line.of(pair, [Move.SPLIT])] = [pair]
        lines.setdefault(Line.of(pair, ()), [pair])
    return lines


@lru_cache(maxsize=8192)
def _cell(rules: Rules, line: Line, up: Card) -> Cell:
    hands = [opening(rules, hand, up) for hand in _hands_by_line(rules.offers(Move.SPLIT))[line]]
    moves = [m for m in hands[0].values if m is not Move.SPLIT or line.section is Section.PAIRS]
    ranked = sorted(moves, key=lambda move: -_worth(move, hands))
    plain = (move for move in ranked if move not in (Move.DOUBLE, Move.SURRENDER))
    return Cell(ranked[0], next(plain))


def _worth(move: Move, hands: list[Opening]) -> float:
    """Where several two-card hands make one total, each counts as often as it is dealt."""
    return sum(each.chance * each.values[move] for each in hands)
