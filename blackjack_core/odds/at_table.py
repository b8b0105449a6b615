"""The odds of a decision in a round, from the cards that its player has seen since the shuffle."""

from msgspec.structs import replace

from blackjack_core.cards import Card
from blackjack_core.hand import Hand
from blackjack_core.names import Name
from blackjack_core.odds.chart import Chart
from blackjack_core.odds.position import Odds, Position, can_play_out, insurance_odds, unseen_after
from blackjack_core.odds.verdict import Verdict
from blackjack_core.rules import Move, Rules
from blackjack_core.seen import SeenRound
from blackjack_core.table import Table


def odds_at(table: Table, name: Name) -> Odds:
    """The odds of the moves that this player may make now and can afford."""
    return odds_in(table.round_in_play.seen_by(name))


def odds_in(round_: SeenRound) -> Odds:
    """The same, for the viewer of this round."""
    moves = round_.open_decision.moves
    if Move.DECLINE in moves:
        return _insurance(round_)
    return _position(round_).odds(moves)


def values_in(round_: SeenRound) -> Odds:
    """Those odds without the chances behind them, for a caller that only compares moves."""
    moves = round_.open_decision.moves
    if Move.DECLINE in moves:
        return _insurance(round_)
    return Odds(_position(round_).values(moves))


def chart_move_in(round_: SeenRound) -> Move:
    """The move of someone who reads this table's chart."""
    decision = round_.open_decision
    hand = round_.players[decision.player].player.hand_in_turn
    return Chart(round_.rules).move(hand, round_.up_card, decision.moves)


def verdict_in(round_: SeenRound, made: Move) -> Verdict:
    return Verdict.of(chart_move_in(round_), made, values_in(round_))


def known_to_be_out(round_: SeenRound) -> tuple[Card, ...]:
    """A round that has all but emptied a lasting shoe will draw on its discards too."""
    seen = round_.cards_seen
    unseen = unseen_after(round_.rules, seen)
    if can_play_out(unseen) and unseen[1:-1].any():
        return seen
    return round_.cards_dealt


def _position(round_: SeenRound) -> Position:
    # The latest cards come first, as the hand is among them.
    hand, others = _hand(round_), list(reversed(known_to_be_out(round_)))
    for card in (*hand.cards, round_.up_card):
        others.remove(card)
    return Position(_rules_within_reach(round_), hand, round_.up_card, tuple(others))


def _hand(round_: SeenRound) -> Hand:
    return round_.players[round_.open_decision.player].player.open_spot.hand


def _rules_within_reach(round_: SeenRound) -> Rules:
    """They say what a split could go on to, with this player's hands and chips to spare."""
    if Move.SPLIT not in round_.open_decision.moves:
        return round_.rules
    mine, moves = round_.players[round_.open_decision.player], round_.rules.moves
    bets = mine.spare_chips // mine.player.bet.amount
    hands = 1 + max(min(moves.max_hands - len(mine.player.spots), bets), 1)
    may_double = moves.double_after_split and bets > 1
    moves = replace(moves, max_hands=hands, double_after_split=may_double)
    return replace(round_.rules, moves=moves)


def _insurance(round_: SeenRound) -> Odds:
    return insurance_odds(round_.rules, known_to_be_out(round_))
