"""How a move is judged wherever the game is taught. The chart's move is always right."""

from typing import Self

from blackjack_core.odds.position import TIE, Odds
from blackjack_core.rules import Move
from blackjack_core.value import Value


class Verdict(Value, frozen=True):
    chart: Move
    made: Move
    # What the move gives away beside the chart's, as a share of the bet. A better one costs 0.
    cost: float
    # The finer point: a move that beats the chart's, with these very cards and any others seen.
    finer: Move | None = None

    @classmethod
    def of(cls, chart: Move, made: Move, odds: Odds) -> Self:
        cost = odds.values[chart] - odds.values[made]
        if cost < TIE:
            cost = 0.0
        return cls(chart, made, cost, finer_than(chart, odds))

    @property
    def is_right(self) -> bool:
        return not self.cost


def finer_than(chart: Move, odds: Odds) -> Move | None:
    if odds.cost_of(chart) < TIE:
        return None
    return odds.best
