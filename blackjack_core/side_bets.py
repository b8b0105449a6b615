"""Side bets: what each pays on the first cards of a round, and which stakes it takes."""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum

from msgspec.structs import replace

from blackjack_core.amounts import is_amount, read_amount
from blackjack_core.bets import BET_STEP, Bet, nearest_bets
from blackjack_core.cards import RANK_CODES, Card
from blackjack_core.refusals import Reason, Refusal, require
from blackjack_core.value import Value

# Every three ranks in a row. An ace is low or high, and no run goes through it.
_STRAIGHTS = {frozenset((RANK_CODES + "A")[low : low + 3]) for low in range(len(RANK_CODES) - 1)}


class PayLine(Enum):
    PERFECT_PAIR = "perfect-pair"
    COLOURED_PAIR = "coloured-pair"
    MIXED_PAIR = "mixed-pair"
    SUITED_TRIPS = "suited-trips"
    STRAIGHT_FLUSH = "straight-flush"
    TRIPS = "trips"
    STRAIGHT = "straight"
    FLUSH = "flush"


class SideBet(Enum):
    PERFECT_PAIRS = "perfect-pairs"
    TWENTY_ONE_PLUS_THREE = "21+3"

    @property
    def pay_table(self) -> Mapping[PayLine, int]:
        """What each line pays to one, the best first."""
        return _PAY_TABLES[self]

    def best_line(self, first: Card, second: Card, up: Card) -> PayLine | None:
        """
        >>> from blackjack_core import read_cards
        >>> [bet.best_line(*read_cards("7H 7D 7S")).value for bet in SideBet]
        ['coloured-pair', 'trips']
        """
        cards = (first, second, up)
        return next((line for line in self.pay_table if _MAKES[line](*cards)), None)


_PAY_TABLES = {
    SideBet.PERFECT_PAIRS: {
        PayLine.PERFECT_PAIR: 25,
        PayLine.COLOURED_PAIR: 12,
        PayLine.MIXED_PAIR: 6,
    },
    SideBet.TWENTY_ONE_PLUS_THREE: {
        PayLine.SUITED_TRIPS: 100,
        PayLine.STRAIGHT_FLUSH: 40,
        PayLine.TRIPS: 30,
        PayLine.STRAIGHT: 10,
        PayLine.FLUSH: 5,
    },
}


def _is_pair(first: Card, second: Card, _up: Card) -> bool:
    return first.rank is second.rank


def _is_one_colour(first: Card, second: Card, _up: Card) -> bool:
    return first.suit.is_red == second.suit.is_red


def _is_trips(first: Card, second: Card, up: Card) -> bool:
    return first.rank is second.rank is up.rank


def _is_flush(first: Card, second: Card, up: Card) -> bool:
    return first.suit is second.suit is up.suit


def _is_straight(first: Card, second: Card, up: Card) -> bool:
    return frozenset(first.rank.code + second.rank.code + up.rank.code) in _STRAIGHTS


_MAKES: dict[PayLine, Callable[[Card, Card, Card], bool]] = {
    PayLine.PERFECT_PAIR: lambda first, second, _up: first == second,
    PayLine.COLOURED_PAIR: lambda *cards: _is_pair(*cards) and _is_one_colour(*cards),
    PayLine.MIXED_PAIR: _is_pair,
    PayLine.SUITED_TRIPS: lambda *cards: _is_trips(*cards) and _is_flush(*cards),
    PayLine.STRAIGHT_FLUSH: lambda *cards: _is_flush(*cards) and _is_straight(*cards),
    PayLine.TRIPS: _is_trips,
    PayLine.STRAIGHT: _is_straight,
    PayLine.FLUSH: _is_flush,
}


class SideWager(Value, frozen=True):
    """A stake on a side bet. The deal gives it its line, or leaves it with none and lost."""

    on: SideBet
    bet: Bet
    line: PayLine | None = None

    def settled(self, first: Card, second: Card, up: Card) -> "SideWager":
        return replace(self, line=self.on.best_line(first, second, up))

    @property
    def profit(self) -> int:
        if self.line is None:
            return -self.bet.amount
        return self.bet.amount * self.on.pay_table[self.line]


def take_side_bets(typed: Mapping[SideBet, int | str], main: Bet) -> Iterator[SideWager]:
    """An empty amount, or zero, is no bet."""
    texts = {on: str(amount).strip() for on, amount in typed.items()}
    for on in filter(texts.get, SideBet):
        if amount := _stake(on, texts[on], main):
            yield SideWager(on, Bet(amount))


def _stake(on: SideBet, typed: str, main: Bet) -> int:
    valid, details = range(BET_STEP, main.amount + 1, BET_STEP), {"bet": on, "step": BET_STEP}
    require(is_amount(typed), Reason.SIDE_BET_OUT_OF_RANGE, nearest=BET_STEP, **details)
    amount = read_amount(typed)
    if amount and amount not in valid:
        raise Refusal(
            Reason.SIDE_BET_OUT_OF_RANGE, nearest=nearest_bets(amount, valid or range(1)), **details
        )
    return amount
