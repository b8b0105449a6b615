"""Both of the dealer's cards are face up from the deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from blackjack_core.hand import Hand
from blackjack_core.rules import Move
from blackjack_core.twists.rule_of_thumb import STIFF, STRONG_FROM, is_stiff, sensible_move
from blackjack_core.twists.twist import Twist

if TYPE_CHECKING:
    from blackjack_core.seen import SeenRound


class OpenDealer(Twist):
    text = "open-dealer"
    shows_hole_card = True

    def bots_move(self, seen: SeenRound) -> Move:
        decision, dealer = seen.open_decision, seen.dealer
        hand = seen.players[decision.player].player.open_spot.hand
        wishes = (*_raises(hand, dealer), _hit_or_stand(hand, seen), Move.STAND)
        return next(move for move in wishes if move in decision.moves)


def _raises(hand: Hand, dealer: Hand) -> tuple[Move, ...]:
    """More chips go down against a dealer who is likely to bust."""
    if not is_stiff(dealer):
        return ()
    if hand.total < STIFF.start:
        return Move.DOUBLE, Move.SPLIT
    return (Move.SPLIT,)


def _hit_or_stand(hand: Hand, seen: SeenRound) -> Move:
    dealer = seen.dealer
    if seen.rules.dealer.draws_to(dealer):
        return sensible_move(hand, dealer.total >= STRONG_FROM and not is_stiff(dealer))
    if hand.total < dealer.total:
        return Move.HIT
    return Move.STAND
