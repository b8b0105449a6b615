"""A round as one viewer may see it. `Round.seen_by` makes it, and leaves every secret behind.

Screens, cues, hints, the count and bots start from this, so none of them can give a secret away.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from msgspec.structs import replace
from propcache import cached_property

from blackjack_core.bets import Bet
from blackjack_core.cards import Card
from blackjack_core.decisions import Decision
from blackjack_core.events import (
    CardDealt,
    CardDealtFaceDown,
    ChoiceShown,
    DealerDrew,
    DealerPeeked,
    Event,
    HoleCardDealt,
)
from blackjack_core.hand import Hand
from blackjack_core.names import Name
from blackjack_core.players import Player, Spot
from blackjack_core.plays import PLAYS
from blackjack_core.pot import NO_POT, Pot
from blackjack_core.refusals import Reason, Refusal
from blackjack_core.rules import Move, Rules
from blackjack_core.settlement import PlayerResult, Settlement
from blackjack_core.twists import Twist
from blackjack_core.value import Value


class SeenPlayer(Value, frozen=True):
    player: Player
    # What they have not staked, as it stood before the hands were paid.
    spare_chips: int
    # A peek that finds no natural loses insurance at once, though chips move only at the end.
    insurance_lost: int
    is_deciding: bool
    result: PlayerResult | None
    # The places of the cards that a twist hides. `player` does not have them.
    face_down: tuple[int, ...] = ()
    # Their play is over, which face-down cards could not tell.
    is_done_unseen: bool = False

    def hiding(self, places: Sequence[int]) -> "SeenPlayer":
        """Split hands become one, since which of them took a card would tell how the first did."""
        if not places:
            return self
        player = self.player
        shown = Hand(tuple(card for place, card in enumerate(player.cards) if place not in places))
        spot = Spot(shown, Bet(player.stake), stops_at_21=False)
        if len(player.spots) == 1:
            spot = replace(spot, ended_by=player.spots[0].ended_by)
        hidden = replace(self, face_down=tuple(places), is_done_unseen=player.open_index is None)
        return replace(hidden, player=replace(player, spots=(spot,)))

    def faces_of(self, spot: Spot) -> tuple[Card | None, ...]:
        """None is a card that is face down."""
        faces: list[Card | None] = list(spot.hand.cards)
        for place in self.face_down:
            faces.insert(place, None)
        return tuple(faces)

    def shows_natural(self, spot: Spot) -> bool:
        """A hand that a twist keeps open may yet be changed."""
        return spot.hand.is_natural and not ((spot.is_open and not self.result) or self.face_down)

    def readings_of(self, spot: Spot) -> tuple[int, ...]:
        """Of the cards that are face up. A soft hand shows both totals while it is in play."""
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
    twist: Twist
    # The twist's pot, which is empty until the round is over.
    pot: Pot = NO_POT
    # The viewer's own question, which is open or still to come, and their early answer to it.
    decision: Decision | None = None
    move_ahead: Move | None = None
    # The viewer's own answer to a twist's question, while others have yet to give theirs.
    own_choice: str | None = None

    def hidden_from(self, viewer: Name | None) -> "SeenRound":
        """With the cards face down that the twist keeps from this viewer until the dealer plays."""
        viewer = next((name for name in self.players if name == viewer), None)
        players = {
            name: each.hiding(self.twist.face_down(each.player, viewer))
            for name, each in self.players.items()
        }
        return replace(self, players=players, events=tuple(_as_seen(self.events, players)))

    @cached_property
    def choices(self) -> Mapping[Name, str]:
        """The answers to a twist's question, once all of them are in."""
        return {each.player: each.choice for each in self.events if isinstance(each, ChoiceShown)}

    @property
    def open_decision(self) -> Decision:
        if not (self.decision and self.players[self.decision.player].is_deciding):
            raise Refusal(Reason.NOT_YOUR_TURN)
        return self.decision

    @property
    def up_card(self) -> Card:
        return self.dealer.cards[0]

    @property
    def is_cut_short(self) -> bool:
        """The dealer's peek found a natural, which ended the round before anyone played."""
        return self.dealer.is_natural and DealerPeeked() in self.events

    @cached_property
    def cards_dealt(self) -> tuple[Card, ...]:
        """In the order in which they left the shoe, without those that are face down."""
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


def _as_seen(events: Sequence[Event], players: Mapping[Name, SeenPlayer]) -> Iterator[Event]:
    hidden = {name: each.face_down for name, each in players.items()}
    places: defaultdict[Name, Iterator[int]] = defaultdict(count)
    for event in events:
        if isinstance(event, CardDealt) and next(places[event.player]) in hidden[event.player]:
            event = CardDealtFaceDown(event.player)
        yield event
