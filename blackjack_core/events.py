"""What happens in a round, in order. No event holds a hole card or a choice that is secret."""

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


class CardDealtFaceDown(PlayerEvent, frozen=True):
    """Takes the place of `CardDealt` for a viewer from whom a twist hides the card."""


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


class ChoiceShown(PlayerEvent, frozen=True):
    """An answer to a twist's question. All are shown together, once the last is in."""

    choice: str


class CardPassed(PlayerEvent, frozen=True):
    card: Card
    to: Name


class LieShown(PlayerEvent, frozen=True):
    to: Name


class TwistSettled(PlayerEvent, frozen=True):
    """What a twist gave a player, or took. The dealer makes up the difference."""

    profit: int


class QuestionAsked(_Event, frozen=True):
    pass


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
    (DealtIn | CardDealt | SideBetSettled | MoveMade | MoveForced | WalkedAway | WagerSettled)
    | (DealerDrew | HoleCardDealt | DealerPeeked | HoleCardTurned | RoundEnded)
    | (CardDealtFaceDown | QuestionAsked | ChoiceShown | CardPassed | LieShown | TwistSettled)
)
