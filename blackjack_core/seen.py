"""A round as one viewer may see it. `Round.seen_by` makes it, and leaves every secret behind.

Screens, cues, hints, the count and bots start from this, so none of them can give a secret away.
"""

from collections.abc import Iterator, Mapping

from propcache import cached_property

from blackjack_core.cards import Card
from blackjack_core.decisions import Decision
from blackjack_core.events import CardDealt, DealerDrew, Event, HoleCardDealt
from blackjack_core.hand import Hand
from blackjack_core.names import Name
from blackjack_core.players import Player, Spot
from blackjack_core.plays import PLAYS
from blackjack_core.refusals import Reason, Refusal
from blackjack_core.rules import Move, Rules
from blackjack_core.settlement import PlayerResult, Settlement
from blackjack_core.value import Value


class SeenPlayer(Value, frozen=True):
    player: Player
    # What they have not staked, as it stood before the hands were paid.
    spare_chips: int
    # A peek that finds no natural loses insurance at once, though chips move only at the end.
    insurance_lost: int
    is_deciding: bool
    result: PlayerResult | None

    def readings_of(self, spot: Spot) -> tuple[int, ...]:
        """A soft hand shows both of its totals for as long as it is in play."""
        if spot.is_open and not self.result:
            return spot.hand.readings
        return (spot.hand.total,)

    def cost_of(self, move: Move) -> int:
        return PLAYS[move].cost(self.player)


class SeenRound(Value, frozen=True):
    number: int
    rules: Rules
    # The dealer's cards that are face up.
    dealer: Hand
    players: Mapping[Name, SeenPlayer]
    events: tuple[Event, ...]
    # The cards of a lasting shoe that were played before this round.
    discards: tuple[Card, ...]
    settlement: Settlement | None
    # The viewer's own question, which is open or still to come, and their early answer to it.
    decision: Decision | None = None
    move_ahead: Move | None = None

    @property
    def open_decision(self) -> Decision:
        if not (self.decision and self.players[self.decision.player].is_deciding):
            raise Refusal(Reason.NOT_YOUR_TURN)
        return self.decision

    @property
    def up_card(self) -> Card:
        return self.dealer.cards[0]

    @cached_property
    def cards_dealt(self) -> tuple[Card, ...]:
        """In the order in which they left the shoe, without a hole card that is face down."""
        return tuple(self._cards_dealt())

    @property
    def cards_seen(self) -> tuple[Card, ...]:
        """All that have been face up since the shoe was last whole."""
        return self.discards + self.cards_dealt

    def _cards_dealt(self) -> Iterator[Card]:
        for event in self.events:
            if isinstance(event, (CardDealt, DealerDrew)):
                yield event.card
            if isinstance(event, HoleCardDealt):
                yield from self.dealer.cards[1:2]
