"""A move that has been judged, as Practice, the coach and the guided hands show it."""

from blackjack_core import Card, Hand, Move, SeenRound, Value
from blackjack_core.odds import Odds, Verdict, chart_move_in
from blackjack_core.odds.position import REAL_MISTAKE
from web.text.advice import finer_point, why_rather
from web.views.hint import Advice, advice_in


class VerdictView(Value, frozen=True):
    hand: Hand
    up: Card
    verdict: Verdict
    advice: Advice
    # Cards besides these may have been seen, and the odds count them.
    is_at_table: bool = False

    @property
    def mark(self) -> str:
        if self.verdict.is_right:
            return "right"
        return "close" if self.verdict.cost < REAL_MISTAKE else "wrong"

    @property
    def is_worth_a_word(self) -> bool:
        """A real mistake, or a right move whose finer point is worth as much."""
        if self.verdict.is_right:
            return self.advice.odds.cost_of(self.verdict.made) >= REAL_MISTAKE
        return self.verdict.cost >= REAL_MISTAKE

    @property
    def why(self) -> str:
        """Empty for a right move with a finer point, where the figures are not the chart's."""
        verdict = self.verdict
        if verdict.is_right:
            return "" if verdict.finer else self.advice.why
        return why_rather(self.hand, self.advice.odds, verdict.chart, verdict.made)

    @property
    def finer_point(self) -> str:
        chart, finer = self.verdict.chart, self.verdict.finer
        return finer_point(self.hand, chart, finer, self.is_at_table) if finer else ""


def verdict_view_in(round_: SeenRound, made: Move, odds: Odds) -> VerdictView:
    """For a round as it was before the move. A cell's first reading takes a few milliseconds."""
    verdict = Verdict.of(chart_move_in(round_), made, odds)
    hand = round_.players[round_.open_decision.player].player.hand_in_turn
    return VerdictView(hand, round_.up_card, verdict, advice_in(round_, odds), is_at_table=True)
