"""A decision as the player sees it, and what each answer to it is worth."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from blackjack_core.bets import Bet
from blackjack_core.cards import DECK, Card
from blackjack_core.hand import Hand
from blackjack_core.names import Name
from blackjack_core.odds.counts import KINDS, POINTS, Counts, count
from blackjack_core.odds.dealer import BUST, DealerEndings, endings
from blackjack_core.odds.growth import Growth
from blackjack_core.odds.player import HandValues
from blackjack_core.odds.splits import Split
from blackjack_core.outcome import INSURANCE_PAYS
from blackjack_core.players import Player, Spot
from blackjack_core.plays import PLAYS
from blackjack_core.refusals import Reason, require
from blackjack_core.rules import Move, Rules

# The points that the shoe must still hold: more than a hand and the dealer's can use.
_POINTS_NEEDED = 60
_ONE_DECK = count(DECK)
_ANYONE = Name("Player")
# Two moves whose values are closer than this are equally good.
TIE = 1e-9
# A move that costs this share of the bet is a real mistake. One that costs less is a close call.
REAL_MISTAKE = 0.01


@dataclass(frozen=True)
class Odds:
    """Each move's expected profit per unit bet, and the chances behind them."""

    values: dict[Move, float]
    bust_chance: float | None = None
    dealer_bust_chance: float | None = None
    # The chance of winning by standing, and by taking exactly one more card.
    stand_wins: float | None = None
    one_card_wins: float | None = None
    # The chance that the hole card makes a natural. After a peek there is none.
    natural_chance: float | None = None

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
    # `every_hand` under this up card, for a caller with many positions and no other card seen.
    shared: HandValues | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        is_settled = self.hand.is_bust or self.hand.is_natural
        require(len(self.hand.cards) > 1 and not is_settled, Reason.NOTHING_TO_DECIDE)
        gone = KINDS[int(self.unseen.argmin())]
        require(self.unseen.min() >= 0, Reason.CARD_NOT_IN_SHOE, card=gone.rank.value)
        require(can_play_out(self.unseen) and self.natural_chance < 1, Reason.TOO_FEW_CARDS)

    @cached_property
    def unseen(self) -> Counts:
        return unseen_after(self.rules, (*self.hand.cards, self.up, *self.seen))

    @cached_property
    def natural_chance(self) -> float:
        return float(self.unseen @ self._dealer.natural_makers / self.unseen.sum())

    def odds(self, moves: Iterable[Move] = ()) -> Odds:
        """For these moves, or for all that the rules allow on this hand."""
        hand, row = self._values
        return Odds(
            values=self.values(moves),
            bust_chance=self._bust_chance(),
            dealer_bust_chance=self._given_peek(hand.dealer[row, BUST]),
            stand_wins=self._given_peek(hand.stand_wins[row]),
            one_card_wins=self._given_peek(hand.one_card_wins(row)),
            natural_chance=self._at_risk,
        )

    def values(self, moves: Iterable[Move] = ()) -> dict[Move, float]:
        return {move: self._value(move) for move in moves or self.open_moves}

    @property
    def open_moves(self) -> list[Move]:
        player = Player(_ANYONE, Bet(1), (Spot(self.hand, Bet(1)),))
        if player.open_index is None:
            return [Move.STAND]
        turns = (move for move, play in PLAYS.items() if not play.answers_insurance)
        offered = filter(self.rules.offers, turns)
        return [move for move in offered if PLAYS[move].suits(player, self.rules.moves)]

    def _value(self, move: Move) -> float:
        hand, row = self._values
        values: dict[Move, Callable[[], float]] = {
            Move.STAND: lambda: hand.stand[row] - self._at_risk,
            Move.HIT: lambda: hand.hit[row] - self._at_risk,
            Move.DOUBLE: lambda: float(hand.double(row)) - 2 * self._at_risk,
            Move.SPLIT: self._split,
            Move.SURRENDER: lambda: -(1 - self.natural_chance) / 2,
        }
        return self._given_peek(values[move]())

    def _split(self) -> float:
        return Split(self.rules, self.hand.halves()[0], self._dealer).value(self.unseen)

    def _bust_chance(self) -> float:
        hand, row = self._values
        if self.rules.dealer.peeks:
            return self._given_peek(hand.busts[row])
        return float(hand.next_card[row] @ hand.growth.busts[row])

    @cached_property
    def _at_risk(self) -> float:
        hand, row = self._values
        return float(hand.lost_to_natural(self.rules.dealer)[row])

    def _given_peek(self, figure: float) -> float:
        if self.rules.dealer.peeks:
            return float(figure / (1 - self.natural_chance))
        return float(figure)

    @property
    def _dealer(self) -> DealerEndings:
        return endings(self.up.rank.points, self.rules.dealer.hits_soft_17)

    @cached_property
    def _values(self) -> tuple[HandValues, int]:
        """With the row that is this hand."""
        if self.shared:
            return self.shared, self.shared.growth.row_after(self.hand.cards)
        return HandValues(Growth.of(self.hand), self.unseen, self._dealer), 0


def every_hand(rules: Rules, up: Card) -> HandValues:
    """The values of every hand, from a shoe that has lost only this up card."""
    dealer = endings(up.rank.points, rules.dealer.hits_soft_17)
    return HandValues(Growth.of(Hand()), unseen_after(rules, [up]), dealer)


def insurance_odds(rules: Rules, face_up: Iterable[Card]) -> Odds:
    unseen = unseen_after(rules, face_up)
    ten = float(unseen[-1] / unseen.sum())
    values = {Move.DECLINE: 0.0, Move.INSURE: (INSURANCE_PAYS * ten - (1 - ten)) / 2}
    return Odds(values, natural_chance=ten)


def unseen_after(rules: Rules, face_up: Iterable[Card]) -> Counts:
    return _ONE_DECK * rules.decks - count(face_up)


def can_play_out(unseen: Counts) -> bool:
    return bool(unseen.min() >= 0 and unseen @ POINTS >= _POINTS_NEEDED)
