"""The odds of a decision in a round, from the cards that have been face up since the shuffle."""

from dataclasses import replace

from blackjack_core.cards import Card
from blackjack_core.names import Name
from blackjack_core.odds.position import Odds, Position, can_play_out, unseen_after
from blackjack_core.outcome import INSURANCE_PAYS
from blackjack_core.refusals import Reason, require
from blackjack_core.round import Phase, Round
from blackjack_core.rules import Move, Rules
from blackjack_core.table import Table


def odds_at(table: Table, name: Name) -> Odds:
    """The odds of the moves that this player may make now and can afford."""
    return odds_in(table.round_in_play, name)


def odds_in(round_: Round, name: Name) -> Odds:
    require(name in round_.decisions, Reason.NOT_YOUR_TURN)
    seen = list(_known_to_be_out(round_))
    if round_.phase is Phase.INSURANCE:
        return _insurance(round_.rules, seen)
    hand, up = round_.by_name[name].open_spot.hand, round_.dealer.up_card
    for card in (*hand.cards, up):
        seen.remove(card)
    position = Position(_rules_left_to(round_, name), hand, up, tuple(seen))
    return position.odds(round_.decisions[name].moves)


def usual_move(round_: Round, name: Name) -> Move:
    """The best move for someone who goes by their own hand and the up card alone."""
    if round_.phase is Phase.INSURANCE:
        return Move.DECLINE
    hand, up = round_.by_name[name].open_spot.hand, round_.dealer.up_card
    return Position(_rules_left_to(round_, name), hand, up).odds(round_.decisions[name].moves).best


def _known_to_be_out(round_: Round) -> tuple[Card, ...]:
    """A round that has all but emptied a lasting shoe will draw on its discards too."""
    unseen = unseen_after(round_.rules, round_.cards_seen)
    if can_play_out(unseen) and unseen[1:-1].any():
        return round_.cards_seen
    return round_.cards_dealt


def _rules_left_to(round_: Round, name: Name) -> Rules:
    """What a split could go on to, with the hands that this player has and the chips to spare."""
    player, moves = round_.by_name[name], round_.rules.moves
    bets = round_.spare_chips(name) // player.bet.amount
    hands = 1 + max(min(moves.max_hands - len(player.spots), bets), 1)
    may_double = moves.double_after_split and bets > 1
    return replace(
        round_.rules, moves=replace(moves, max_hands=hands, double_after_split=may_double)
    )


def _insurance(rules: Rules, seen: list[Card]) -> Odds:
    unseen = unseen_after(rules, seen)
    ten = float(unseen[-1] / unseen.sum())
    values = {Move.DECLINE: 0.0, Move.INSURE: (INSURANCE_PAYS * ten - (1 - ten)) / 2}
    return Odds(values, natural_chance=ten)
