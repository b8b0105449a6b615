"""A decision as the player sees it, and what each answer to it is worth."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from blackjack_core.bets import Bet
from blackjack_core.cards import DECK, Card
from blackjack_core.commands.playing import legal_moves
from blackjack_core.hand import Hand
from blackjack_core.names import Name
from blackjack_core.odds.counts import KINDS, POINTS, Counts, Floats, count
from blackjack_core.odds.dealer import BUST, NATURAL, DealerEndings, endings
from blackjack_core.odds.player import HandValues
from blackjack_core.outcome import INSURANCE_PAYS
from blackjack_core.players import Player, Spot
from blackjack_core.plays import PLAYS
from blackjack_core.refusals import Reason, require
from blackjack_core.round import Phase
from blackjack_core.rules import Move, Rules
from blackjack_core.table import Table

# The points that the shoe must still hold: more than a hand and the dealer's can use. No table
# comes near it, but a list of seen cards can.
_POINTS_NEEDED = 60


@dataclass(frozen=True)
class Odds:
    """Each move's expected profit per unit bet, and the chances of a bust on either side."""

    values: dict[Move, float]
    bust_chance: float | None = None
    dealer_bust_chance: float | None = None

    @property
    def best(self) -> Move:
        return max(self.values, key=self.values.__getitem__)

    def cost_of(self, move: Move) -> float:
        return self.values[self.best] - self.values[move]


@dataclass(frozen=True)
class Position:
    """Face-up cards only: there is nowhere to put the hole card or the order of the shoe."""

    rules: Rules
    hand: Hand
    up: Card
    seen: tuple[Card, ...] = ()

    def __post_init__(self) -> None:
        is_settled = self.hand.is_bust or self.hand.is_natural
        require(len(self.hand.cards) > 1 and not is_settled, Reason.NOTHING_TO_DECIDE)
        gone = KINDS[int(self.unseen.argmin())]
        require(self.unseen.min() >= 0, Reason.CARD_NOT_IN_SHOE, card=gone.rank.value)
        can_go_on = self.unseen @ POINTS >= _POINTS_NEEDED and self.natural_chance < 1
        require(can_go_on, Reason.TOO_FEW_CARDS)

    @cached_property
    def unseen(self) -> Counts:
        return _unseen(self.rules, (*self.hand.cards, self.up, *self.seen))

    @property
    def natural_chance(self) -> float:
        return float(self.unseen @ self._dealer.natural_makers / self.unseen.sum())

    def odds(self, moves: Iterable[Move] = ()) -> Odds:
        """For these moves, or for all that the rules allow on this hand."""
        values = {move: self._value(move) for move in moves or self._open_moves()}
        return Odds(values, self._bust_chance(), self._given_peek(self._values.dealer[0, BUST]))

    def _open_moves(self) -> list[Move]:
        player = Player(Name("Player"), Bet(1), (Spot(self.hand, Bet(1)),))
        if player.open_index is None:
            return [Move.STAND]
        turns = (move for move, play in PLAYS.items() if not play.answers_insurance)
        offered = filter(self.rules.offers, turns)
        return [move for move in offered if PLAYS[move].suits(player, self.rules.moves)]

    def _value(self, move: Move) -> float:
        hand, at_risk = self._values, self._risk_of_natural(self._values)[0]
        values: dict[Move, Callable[[], float]] = {
            Move.STAND: lambda: hand.stand[0] - at_risk,
            Move.HIT: lambda: hand.hit[0] - at_risk,
            Move.DOUBLE: lambda: hand.double[0] - 2 * at_risk,
            Move.SPLIT: self._split,
            Move.SURRENDER: lambda: -hand.no_natural / 2,
        }
        return self._given_peek(values[move]())

    def _split(self) -> float:
        """Twice one hand that knows the other card of the pair, and is never split again."""
        half = HandValues(self.hand.halves()[0], self.unseen, self._dealer)
        best = np.max(self._choices_after_split(half), axis=0)
        return float(2 * half.next_card[0] @ best[half.second_cards])

    def _choices_after_split(self, half: HandValues) -> list[Floats]:
        at_risk = self._risk_of_natural(half)
        choices = [half.stand - at_risk]
        if self.hand.has_ace:
            return choices
        choices.append(half.hit - at_risk)
        if self.rules.offers(Move.DOUBLE):
            choices.append(half.double - 2 * at_risk)
        return choices

    def _bust_chance(self) -> float:
        if self.rules.dealer.peeks:
            return self._given_peek(self._values.bust_chance())
        return float(self._values.next_card[0][self._values.second_cards < 0].sum())

    def _given_peek(self, figure: float) -> float:
        if self.rules.dealer.peeks:
            return float(figure / (1 - self.natural_chance))
        return float(figure)

    def _risk_of_natural(self, hand: HandValues) -> Floats:
        """The chance that a natural takes whatever is staked. After a peek there is none."""
        if self.rules.dealer.peeks:
            return np.zeros(len(hand.dealer))
        return hand.dealer[:, NATURAL]

    @property
    def _dealer(self) -> DealerEndings:
        return endings(self.up.rank.points, self.rules.dealer.hits_soft_17)

    @cached_property
    def _values(self) -> HandValues:
        return HandValues(self.hand, self.unseen, self._dealer)


def odds_at(table: Table, name: Name) -> Odds:
    """The odds of the moves that this player may make now and can afford."""
    round_, moves = table.round_in_play, legal_moves(table, name)
    require(moves, Reason.NOT_YOUR_TURN)
    (up,) = round_.dealer_shows.cards
    seen = [card for each in round_.players for spot in each.spots for card in spot.hand.cards]
    if round_.phase is Phase.INSURANCE:
        return _insurance(_unseen(round_.rules, [up, *seen]))
    hand = round_.by_name[name].open_spot.hand
    for card in hand.cards:
        seen.remove(card)
    return Position(round_.rules, hand, up, tuple(seen)).odds(moves)


def _insurance(unseen: Counts) -> Odds:
    ten = float(unseen[-1] / unseen.sum())
    return Odds({Move.DECLINE: 0.0, Move.INSURE: (INSURANCE_PAYS * ten - (1 - ten)) / 2})


def _unseen(rules: Rules, face_up: Iterable[Card]) -> Counts:
    return count(DECK) * rules.decks - count(face_up)
