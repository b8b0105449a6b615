"""Basic strategy: the best first move for each total against each up card, from a full shoe."""

from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import groupby

from blackjack_core.cards import Card
from blackjack_core.hand import Hand
from blackjack_core.odds.counts import KINDS
from blackjack_core.odds.game import Opening, openings
from blackjack_core.rules import Move, Rules

UP_CARDS = (*KINDS[1:], KINDS[0])


class Section(Enum):
    HARD = "hard"
    SOFT = "soft"
    PAIRS = "pairs"


@dataclass(frozen=True)
class Cell:
    move: Move
    # The best move for a hand that can no longer double or surrender.
    otherwise: Move


@dataclass(frozen=True)
class Row:
    """Totals that are played alike. For a pair they are one card's value, with 11 for an ace."""

    totals: range
    # One for each of `UP_CARDS`.
    cells: tuple[Cell, ...]


def strategy_chart(rules: Rules) -> dict[Section, list[Row]]:
    """Where several two-card hands make one total, each counts as often as it is dealt."""
    sections: defaultdict[Section, list[Opening]] = defaultdict(list)
    for opening in openings(rules):
        if opening.values:
            sections[section_of(opening.hand, opening.values)].append(opening)
    return {each: list(_rows(sections[each])) for each in Section if each in sections}


def section_of(hand: Hand, moves: Container[Move]) -> Section:
    if Move.SPLIT in moves:
        return Section.PAIRS
    if hand.is_soft:
        return Section.SOFT
    return Section.HARD


def _total_of(opening: Opening) -> int:
    if Move.SPLIT in opening.values:
        return Hand(opening.hand.cards[:1]).total
    return opening.hand.total


def _rows(section: list[Opening]) -> Iterator[Row]:
    by_total = groupby(sorted(section, key=_total_of), _total_of)
    cells = {total: _cells(list(alike)) for total, alike in by_total}
    for alike, run in groupby(cells, cells.__getitem__):
        totals = list(run)
        yield Row(range(totals[0], totals[-1] + 1), alike)


def _cells(alike: list[Opening]) -> tuple[Cell, ...]:
    return tuple(_cell(alike, up) for up in UP_CARDS)


def _cell(alike: list[Opening], up: Card) -> Cell:
    hands = [each for each in alike if each.up == up]
    moves = hands[0].values
    values = {move: sum(each.chance * each.values[move] for each in hands) for move in moves}
    plain = (move for move in moves if move not in (Move.DOUBLE, Move.SURRENDER))
    return Cell(max(values, key=values.__getitem__), max(plain, key=values.__getitem__))
