"""Advice on one decision: the best move, why, and the figures behind it."""

from blackjack_core import Hand, Move, SeenRound, Value
from blackjack_core.odds import Odds
from web.text.advice import why


class Advice(Value, frozen=True):
    hand: Hand
    odds: Odds
    # The moves, the best first, each with its expected profit and its bar's share of the longest.
    moves: list[tuple[Move, float, float]]
    bet: int

    @property
    def why(self) -> str:
        """Worded when it is shown, since a thread does not know the reader's language."""
        return why(self.hand, self.odds)

    def chips(self, share: float) -> float:
        """Whole chips would make every move at One chip look the same."""
        return round(share * self.bet, 2 if self.bet == 1 else None) + 0  # Adding 0 mends -0.0.


def advice_on(hand: Hand, odds: Odds, bet: int) -> Advice:
    longest = max(map(abs, odds.values.values())) or 1
    ranked = sorted(odds.values.items(), key=lambda item: -item[1])
    moves = [(move, value, value / longest) for move, value in ranked]
    return Advice(hand, odds, moves, bet)


def advice_in(round_: SeenRound, odds: Odds) -> Advice:
    player = round_.players[round_.open_decision.player].player
    return advice_on(player.hand_in_turn, odds, player.bet.amount)
