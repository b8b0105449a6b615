"""What twists share: the stake, whose hand beats whose, and who is next to whom."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from blackjack_core.bets import BET_STEP
from blackjack_core.hand import BEST_TOTAL
from blackjack_core.names import Name
from blackjack_core.players import Player, Spot
from blackjack_core.rules import Rules
from blackjack_core.settlement import Settlement

if TYPE_CHECKING:
    from blackjack_core.round import Round

_STAKES_IN_STARTING_CHIPS = 20
BEATS_NOTHING = 0


def stake_at(rules: Rules) -> int:
    """A twentieth of the starting chips, rounded up to a whole bet.

    >>> stake_at(Rules())
    5000
    """
    steps = -(-rules.stakes.starting_chips // (_STAKES_IN_STARTING_CHIPS * BET_STEP))
    return steps * BET_STEP


def strength(player: Player) -> int:
    """Between players the higher number wins. Someone who split shows their best hand."""
    return max(map(_strength, player.spots))


def _strength(spot: Spot) -> int:
    if spot.is_surrendered or spot.hand.is_bust:
        return BEATS_NOTHING
    if spot.hand.is_natural:
        return BEST_TOTAL + 1
    return spot.hand.total


def next_players(names: Iterable[Name]) -> dict[Name, Name]:
    """Each player's next, with the first after the last."""
    first, *rest = names
    return dict(zip((first, *rest), (*rest, first), strict=True))


def player_before(name: Name, names: Iterable[Name]) -> Name:
    """The one who has this player as their next."""
    return next_players(reversed(list(names)))[name]


def chips_after_bets(round_: Round) -> dict[Name, int]:
    """The most that a twist can take from each player."""
    results, at_deal = Settlement.of(round_.events).players, round_.chips_at_deal
    return {name: at_deal[name] + each.bets_profit for name, each in results.items()}
