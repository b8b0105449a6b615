"""One round as it stands, and who must decide what. `flow.py` moves it on.

Nothing here reads the shoe, or the hole card before the round is over. So no check, and no
refusal, can give either away, even by how long it takes.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property

from blackjack_core.cards import Card
from blackjack_core.decisions import Decision
from blackjack_core.events import (
    CardDealt,
    DealerDrew,
    DealerPeeked,
    DealtIn,
    Event,
    HoleCardDealt,
    PlayerEvent,
    RoundEnded,
)
from blackjack_core.hand import Hand
from blackjack_core.names import Name
from blackjack_core.outcome import Settlement
from blackjack_core.players import Dealer, Insurance, Player, Spot
from blackjack_core.plays import PLAYS
from blackjack_core.refusals import Reason, require
from blackjack_core.rules import Move, Order, Rules
from blackjack_core.shoe import Shoe

# The decision ids set aside for each round: far more than a round can have events.
_IDS_PER_ROUND = 10_000


class Phase(Enum):
    BETTING = "betting"
    INSURANCE = "insurance"
    PLAYING = "playing"
    # A table's phase after the last round of its game. No round has it.
    FINISHED = "finished"


_DEFAULT_MOVES = {Phase.INSURANCE: Move.DECLINE, Phase.PLAYING: Move.STAND}


@dataclass(frozen=True)
class Round:
    """Whose turn it is follows from the cards, so it can never disagree with them."""

    number: int
    rules: Rules
    shoe: Shoe
    dealer: Dealer = field(default_factory=Dealer)
    players: tuple[Player, ...] = ()
    events: tuple[Event, ...] = ()
    # First moves chosen by players who are waiting. They are private, so they are no events.
    moves_ahead: dict[Name, Move] = field(default_factory=dict)
    # The cards of a lasting shoe that were played before this round. Everyone has seen them.
    discards: tuple[Card, ...] = ()

    @cached_property
    def is_over(self) -> bool:
        return self.events[-1:] == (RoundEnded(),)

    @cached_property
    def phase(self) -> Phase:
        if self.is_over:
            return Phase.BETTING
        if any(player.insurance is Insurance.OFFERED for player in self.players):
            return Phase.INSURANCE
        return Phase.PLAYING

    @cached_property
    def yet_to_play(self) -> tuple[Name, ...]:
        return tuple(player.name for player in self.players if player.open_index is not None)

    @cached_property
    def waiting_for(self) -> tuple[Name, ...]:
        if self.is_over:
            return ()
        if self.phase is Phase.INSURANCE:
            return tuple(each.name for each in self.players if each.insurance is Insurance.OFFERED)
        if self.rules.order is Order.TOGETHER:
            return self.yet_to_play
        return self.yet_to_play[:1]

    @cached_property
    def decisions(self) -> Mapping[Name, Decision]:
        """The questions that are open now."""
        return {name: self._decision_of(name) for name in self.waiting_for}

    @cached_property
    def decisions_ahead(self) -> Mapping[Name, Decision]:
        """The first questions of those who are waiting. Each keeps its id when it opens."""
        if self.phase is not Phase.PLAYING:
            return {}
        waiting = (name for name in self.yet_to_play if name not in self.waiting_for)
        return {name: self._decision_of(name) for name in waiting}

    @property
    def dealer_shows(self) -> Hand:
        """All that anyone may see of the dealer's hand."""
        if self.is_over:
            return self.dealer.hand
        return self.dealer.face_up

    @cached_property
    def cards_dealt(self) -> tuple[Card, ...]:
        """In the order in which they left the shoe, without a hole card that is face down."""
        return tuple(card for event in self.events for card in self._cards_of(event))

    @property
    def cards_seen(self) -> tuple[Card, ...]:
        """All that have been face up since the shoe was last whole."""
        return self.discards + self.cards_dealt

    @cached_property
    def settlement(self) -> Settlement | None:
        if not self.is_over:
            return None
        return Settlement.of(self.players, self.dealer.hand, self.rules.natural_pays)

    @cached_property
    def by_name(self) -> Mapping[Name, Player]:
        return {player.name: player for player in self.players}

    @cached_property
    def chips_at_deal(self) -> Mapping[Name, int]:
        opening = self.events[: len(self.players)]
        return {event.player: event.chips for event in opening if isinstance(event, DealtIn)}

    def spare_chips(self, name: Name) -> int:
        """What a player has not staked, as it stood before the hands were paid."""
        player = self.by_name[name]
        return self.chips_at_deal[name] + player.side_profit - player.stake

    def insurance_lost(self, name: Name) -> int:
        """A peek that finds no natural loses it at once, though chips move only at the end."""
        stake = self.by_name[name].insurance_stake
        if stake and DealerPeeked() in self.events and not self.dealer_shows.is_natural:
            return stake
        return 0

    def readings_of(self, spot: Spot) -> tuple[int, ...]:
        """A soft hand shows both of its totals for as long as it is in play."""
        if spot.is_open and not self.is_over:
            return spot.hand.readings
        return (spot.hand.total,)

    def cost_of(self, name: Name, move: Move) -> int:
        return PLAYS[move].cost(self.by_name[name])

    def check(self, name: Name, move: Move) -> None:
        """Refuses a move that is not among those of this player's decision, and says why."""
        require(self._suits(name, move), Reason.MOVE_NOT_ALLOWED)
        require(self._can_pay(name, move), Reason.MOVE_OVER_CHIPS, cost=self.cost_of(name, move))

    def with_events(self, *events: Event) -> "Round":
        return replace(self, events=(*self.events, *events))

    def with_players(self, *changed: Player) -> "Round":
        players = {**self.by_name, **{player.name: player for player in changed}}
        return replace(self, players=tuple(players.values()))

    def _cards_of(self, event: Event) -> Iterator[Card]:
        if isinstance(event, CardDealt | DealerDrew):
            yield event.card
        if isinstance(event, HoleCardDealt):
            yield from self.dealer_shows.cards[1:2]

    def _decision_of(self, name: Name) -> Decision:
        moves = tuple(move for move in PLAYS if self._suits(name, move))
        return Decision(
            player=name,
            id=self.number * _IDS_PER_ROUND + self._latest_events[name],
            moves=tuple(move for move in moves if self._can_pay(name, move)),
            default=_DEFAULT_MOVES[self.phase],
        )

    @cached_property
    def _latest_events(self) -> Mapping[Name, int]:
        """For each player, the place of the last event that was about them."""
        numbered = enumerate(self.events)
        return {event.player: place for place, event in numbered if isinstance(event, PlayerEvent)}

    def _suits(self, name: Name, move: Move) -> bool:
        play = PLAYS[move]
        is_timely = play.answers_insurance == (self.phase is Phase.INSURANCE)
        is_offered = is_timely and self.rules.offers(move)
        return is_offered and play.suits(self.by_name[name], self.rules.moves)

    def _can_pay(self, name: Name, move: Move) -> bool:
        return self.cost_of(name, move) <= self.spare_chips(name)
