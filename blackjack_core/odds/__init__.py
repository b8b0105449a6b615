"""Exact odds: the expected profit of each move, from the rules and the cards in plain sight.

>>> from blackjack_core import CASINO, Hand, Move, read_cards
>>> position = Position(CASINO, Hand(read_cards("TS 6H")), *read_cards("TD"))
>>> {move.value: round(value, 4) for move, value in position.odds().values.items()}
{'hit': -0.5347, 'stand': -0.541, 'double': -1.0694, 'surrender': -0.5}
>>> position.odds().best
<Move.SURRENDER: 'surrender'>
"""

from blackjack_core.odds.at_table import chart_move_in, odds_at, odds_in, verdict_in
from blackjack_core.odds.chart import Chart, strategy_chart
from blackjack_core.odds.game import side_bet_value, whole_game_value
from blackjack_core.odds.position import Odds, Position
from blackjack_core.odds.verdict import Verdict

__all__ = [
    "Chart",
    "Odds",
    "Position",
    "Verdict",
    "chart_move_in",
    "odds_at",
    "odds_in",
    "side_bet_value",
    "strategy_chart",
    "verdict_in",
    "whole_game_value",
]
