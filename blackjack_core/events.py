"""What happens in a round, in order. No event holds a card that is still face down."""

from blackjack_core.bets import Bet
from blackjack_core.cards import Card
from blackjack_core.names import Name
from blackjack_core.outcome import Outcome
from blackjack_core.rules import Move
from blackjack_core.side_bets import SideWager
from blackjack_core.value import Value


class _Event(Value, frozen=True, tag=True, tag_field="_type"):
    """The tag says which kind of event a stored one is."""


class PlayerEvent(_Event, frozen=True):
    player: Name


class DealtIn(PlayerEvent, frozen=True):
    bet: Bet
    # All that the player owns as the round begins, the bet included.
    chips: int


class CardDealt(PlayerEvent, frozen=True):
    card: Card


class SideBetSettled(PlayerEvent, frozen=True):
    wager: SideWager


class MoveMade(PlayerEvent, frozen=True):
    move: Move


class MoveForced(PlayerEvent, frozen=True):
    """A decision's default, made for a player who was skipped."""

    move: Move


class WalkedAway(PlayerEvent, frozen=True):
    """The player left: their hands stand, and insurance is declined."""


class WagerSettled(PlayerEvent, frozen=True):
    stake: int
    profit: int
    # A hand's outcome. Insurance has none.
    outcome: Outcome | None = None


class DealerDrew(_Event, frozen=True):
    """The up card, and each card after the hole card is turned."""

    card: Card


class HoleCardDealt(_Event, frozen=True):
    pass


class DealerPeeked(_Event, frozen=True):
    pass


class HoleCardTurned(_Event, frozen=True):
    card: Card


class RoundEnded(_Event, frozen=True):
    pass


Event = (
    DealtIn | CardDealt | SideBetSettled | MoveMade | MoveForced | WalkedAway | WagerSettled
) | (DealerDrew | HoleCardDealt | DealerPeeked | HoleCardTurned | RoundEnded)
