"""What happens in a round, in order. No event holds a card that is still face down."""

from dataclasses import dataclass

from blackjack_core.bets import Bet
from blackjack_core.cards import Card
from blackjack_core.names import Name
from blackjack_core.outcome import Outcome
from blackjack_core.rules import Move
from blackjack_core.side_bets import SideWager


@dataclass(frozen=True)
class Event:
    pass


@dataclass(frozen=True)
class PlayerEvent(Event):
    player: Name


@dataclass(frozen=True)
class DealtIn(PlayerEvent):
    bet: Bet
    # All that the player owns as the round begins, the bet included.
    chips: int


@dataclass(frozen=True)
class CardDealt(PlayerEvent):
    card: Card


@dataclass(frozen=True)
class SideBetSettled(PlayerEvent):
    wager: SideWager


@dataclass(frozen=True)
class MoveMade(PlayerEvent):
    move: Move


@dataclass(frozen=True)
class MoveForced(PlayerEvent):
    """A decision's default, made for a player who was skipped."""

    move: Move


@dataclass(frozen=True)
class WalkedAway(PlayerEvent):
    """The player left: their hands stand, and insurance is declined."""


@dataclass(frozen=True)
class WagerSettled(PlayerEvent):
    stake: int
    profit: int
    # A hand's outcome. Insurance has none.
    outcome: Outcome | None = None


@dataclass(frozen=True)
class DealerDrew(Event):
    """The up card, and each card after the hole card is turned."""

    card: Card


@dataclass(frozen=True)
class HoleCardDealt(Event):
    pass


@dataclass(frozen=True)
class DealerPeeked(Event):
    pass


@dataclass(frozen=True)
class HoleCardTurned(Event):
    card: Card


@dataclass(frozen=True)
class RoundEnded(Event):
    pass
