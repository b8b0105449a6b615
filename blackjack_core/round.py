"""One round as it stands, and who must decide what. `flow.py` moves it on.

Nothing here reads the shoe, or the hole card before the round is over. So no check, and no
refusal, can give either away, even by how long it takes.
"""

from collections.abc import Mapping
from enum import Enum

from msgspec import field
from msgspec.structs import replace
from propcache import cached_property

from blackjack_core.cards import Card
from blackjack_core.decisions import Decision
from blackjack_core.events import (
    DealerPeeked,
    DealtIn,
    Event,
    PlayerEvent,
    RoundEnded,
)
from blackjack_core.hand import Hand
from blackjack_core.names import Name
from blackjack_core.players import Dealer, Insurance, Player
from blackjack_core.plays import PLAYS, Play
from blackjack_core.pot import NO_POT, Pot
from blackjack_core.refusals import Reason, require
from blackjack_core.rules import Move, Order, Rules
from blackjack_core.seen import SeenPlayer, SeenRound
from blackjack_core.settlement import Settlement
from blackjack_core.shoe import Shoe
from blackjack_core.twist_records import NO_TWISTS, TwistRecord
from blackjack_core.twists import NO_TWIST, Twist
from blackjack_core.value import Value

# The decision ids set aside for each round: far more than a round can have events.
_IDS_PER_ROUND = 10_000
_UNSETTLED = Settlement({})


class Phase(Enum):
    BETTING = "betting"
    INSURANCE = "insurance"
    # A twist's question is open.
    TWIST = "twist"
    PLAYING = "playing"
    # A table's phase after the last round of its game. No round has it.
    FINISHED = "finished"


_DEFAULT_MOVES = {Phase.INSURANCE: Move.DECLINE, Phase.PLAYING: Move.STAND}


class Round(Value, frozen=True, omit_defaults=True):
    """Whose turn it is follows from the cards, so it can never disagree with them."""

    number: int
    rules: Rules
    shoe: Shoe
    dealer: Dealer = Dealer()
    players: tuple[Player, ...] = ()
    events: tuple[Event, ...] = ()
    # First moves chosen by players who are waiting. They are private, so they are no events.
    moves_ahead: dict[Name, Move] = field(default_factory=dict)
    # The cards of a lasting shoe that were played before this round. Everyone has seen them.
    discards: tuple[Card, ...] = ()
    twist: Twist = NO_TWIST
    # Who has yet to answer the twist's question, and the answers so far, which are private too.
    asked: tuple[Name, ...] = ()
    choices: dict[Name, str] = field(default_factory=dict)

    @cached_property
    def is_over(self) -> bool:
        return self.events[-1:] == (RoundEnded(),)

    @cached_property
    def phase(self) -> Phase:
        if self.is_over:
            return Phase.BETTING
        if self.asked:
            return Phase.TWIST
        if any(player.insurance is Insurance.OFFERED for player in self.players):
            return Phase.INSURANCE
        return Phase.PLAYING

    @cached_property
    def yet_to_play(self) -> tuple[Name, ...]:
        return tuple(player.name for player in self.players if player.open_index is not None)

    @cached_property
    def waiting_for(self) -> tuple[Name, ...]:
        if self.is_over or self.asked:
            return self.asked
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
        if self.is_over or self.twist.shows_hole_card:
            return self.dealer.hand
        return self.dealer.face_up

    @cached_property
    def settlement(self) -> Settlement | None:
        if not self.is_over:
            return None
        return Settlement.of(self.events)

    def twist_record_of(self, name: Name) -> TwistRecord:
        if not self.twist:
            return NO_TWISTS
        return TwistRecord.of(name, self.events)

    def seen_by(self, viewer: Name | None) -> SeenRound:
        """The one place that says who may see what. Whoever is not dealt in is an onlooker."""
        seen = self._seen_by_onlookers
        if viewer and self._has_secrets:
            seen = self._face_up.hidden_from(viewer)
        if self.asked and viewer in self.choices:
            return replace(seen, own_choice=self.choices[viewer])
        decision = viewer and (self.decisions.get(viewer) or self.decisions_ahead.get(viewer))
        if not decision:
            return seen
        return replace(seen, decision=decision, move_ahead=self.moves_ahead.get(decision.player))

    @cached_property
    def by_name(self) -> Mapping[Name, Player]:
        return {player.name: player for player in self.players}

    @cached_property
    def chips_at_deal(self) -> Mapping[Name, int]:
        opening = self.events[: len(self.players)]
        return {event.player: event.chips for event in opening if isinstance(event, DealtIn)}

    def spare_chips(self, name: Name) -> int:
        """What a player has not staked, as it stood before the hands were paid."""
        return self.chips_at_deal[name] - self.by_name[name].outlay

    def check(self, name: Name, move: Move) -> None:
        """Refuses a move that is not among those of this player's decision, and says why."""
        costs = self._costs_for(name)
        require(move in costs, Reason.MOVE_NOT_ALLOWED)
        require(costs[move] <= self.spare_chips(name), Reason.MOVE_OVER_CHIPS, cost=costs[move])

    def with_events(self, *events: Event) -> "Round":
        return replace(self, events=(*self.events, *events))

    def with_players(self, *changed: Player) -> "Round":
        players = {**self.by_name, **{player.name: player for player in changed}}
        return replace(self, players=tuple(players.values()))

    @cached_property
    def _has_secrets(self) -> bool:
        """An onlooker sees the least."""
        if self.is_over or not self.twist:
            return False
        return any(self.twist.face_down(player, None) for player in self.players)

    @cached_property
    def _seen_by_onlookers(self) -> SeenRound:
        if self._has_secrets:
            return self._face_up.hidden_from(None)
        return self._face_up

    @cached_property
    def _face_up(self) -> SeenRound:
        return SeenRound(
            number=self.number,
            rules=self.rules,
            dealer=self.dealer_shows,
            players={player.name: self._as_seen(player) for player in self.players},
            events=self.events,
            discards=self.discards,
            settlement=self.settlement,
            twist=self.twist,
            pot=self._pot,
        )

    @property
    def _pot(self) -> Pot:
        if not self.is_over:
            return NO_POT
        return self.twist.pot(self)

    def _as_seen(self, player: Player) -> SeenPlayer:
        name, lost = player.name, self._insurance_lost(player)
        result = (self.settlement or _UNSETTLED).players.get(name)
        return SeenPlayer(player, self.spare_chips(name), lost, name in self.decisions, result)

    def _insurance_lost(self, player: Player) -> int:
        stake = player.insurance_stake
        if stake and DealerPeeked() in self.events and not self.dealer_shows.is_natural:
            return stake
        return 0

    def _decision_of(self, name: Name) -> Decision:
        id_ = self.number * _IDS_PER_ROUND + self._latest_events[name]
        if self.asked:
            choices = self.twist.choices_for(self, name)
            return Decision(name, id_, (), self.twist.default_choice, choices)
        spare = self.spare_chips(name)
        moves = [move for move, cost in self._costs_for(name).items() if cost <= spare]
        return Decision(name, id_, tuple(moves), default=_DEFAULT_MOVES[self.phase])

    def _costs_for(self, name: Name) -> dict[Move, int]:
        """The moves that suit this player's hand, whether or not they can pay for them."""
        player, rules, plays = self.by_name[name], self.rules.moves, self._plays_on_offer
        return {move: it.cost(player) for move, it in plays.items() if it.suits(player, rules)}

    @cached_property
    def _latest_events(self) -> Mapping[Name, int]:
        """For each player, the place of the last event that was about them."""
        numbered = enumerate(self.events)
        return {event.player: place for place, event in numbered if isinstance(event, PlayerEvent)}

    @cached_property
    def _plays_on_offer(self) -> Mapping[Move, Play]:
        if self.asked:
            return {}
        is_insuring = self.phase is Phase.INSURANCE
        timely = ((move, it) for move, it in PLAYS.items() if it.answers_insurance == is_insuring)
        return {move: play for move, play in timely if self.rules.offers(move)}
