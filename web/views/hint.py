"""The coach's advice, in chips."""

from dataclasses import dataclass

from blackjack_core import Move, Name, Table
from blackjack_core.odds import Odds


@dataclass(frozen=True)
class Hint:
    decision: int
    # The moves, the best first, each with its expected profit and its bar's share of the longest.
    moves: list[tuple[Move, float, float]]
    bust_chance: float | None
    dealer_bust_chance: float | None


def hint_view(table: Table, name: Name, odds: Odds) -> Hint:
    bet = table.round_in_play.by_name[name].bet.amount
    longest = max(map(abs, odds.values.values())) or 1
    ranked = sorted(odds.values.items(), key=lambda item: -item[1])
    # Whole chips would make every move at One chip look the same.
    decimals = 2 if table.rules.stakes.is_one_chip else None
    # Adding zero turns a rounded -0.0 into 0.0.
    moves = [(move, round(value * bet, decimals) + 0, value / longest) for move, value in ranked]
    return Hint(table.decisions[name].id, moves, odds.bust_chance, odds.dealer_bust_chance)
