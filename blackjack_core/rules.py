"""The rules that differ from table to table, and the presets. No rule is inferred from another."""

from enum import Enum
from fractions import Fraction

from msgspec.structs import replace
from propcache import cached_property

from blackjack_core.bets import Stakes
from blackjack_core.hand import Hand
from blackjack_core.refusals import Reason, require
from blackjack_core.side_bets import SideBet
from blackjack_core.value import Value

DECK_COUNTS = (1, 2, 4, 6, 8)
SEAT_COUNTS = (7, 12)
MATCH_LENGTHS = (5, 10, 15, 30)
HAND_LIMITS = (2, 3, 4)
DEALER_STANDS_ON = 17

# The fewest decks that splitting needs: seven players with four hands each could empty fewer.
# Side bets and a lasting shoe ask for as many.
DECKS_TO_SPLIT = 4
# The fewest decks for each number of seats, for the same reason.
_DECKS_FOR_SEATS = {7: 1, 12: 6}
# What the minimum bet is multiplied by in each third of a match.
_MINIMUM_RISES = (1, 5, 10)


class Move(Enum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


CASINO_MOVES = (Move.DOUBLE, Move.SPLIT, Move.INSURE, Move.SURRENDER)


class Payout(Enum):
    THREE_TO_TWO = "3:2"
    SIX_TO_FIVE = "6:5"
    TWO_TO_ONE = "2:1"

    def __init__(self, ratio: str) -> None:
        self.odds = Fraction(ratio.replace(":", "/"))


class Order(Enum):
    IN_TURN = "in-turn"
    # Everyone decides at once, and cards leave the shoe in the order of their moves.
    TOGETHER = "together"


class DoubleOn(Enum):
    ANY = "any"
    # Two cards that make these totals are never soft.
    NINE_TO_ELEVEN = "9-11"

    def allows(self, total: int) -> bool:
        return self is DoubleOn.ANY or total in (9, 10, 11)


class DealerRules(Value, frozen=True):
    hits_soft_17: bool = False
    # Under an ace or a ten-value card. A natural then ends the round before anyone plays.
    peeks: bool = False
    # Even when no hand is left to beat.
    always_draws: bool = True

    def stands_on(self, is_soft: bool) -> int:
        if is_soft and self.hits_soft_17:
            return DEALER_STANDS_ON + 1
        return DEALER_STANDS_ON

    def draws_to(self, hand: Hand) -> bool:
        return hand.total < self.stands_on(hand.is_soft)


class MoveRules(Value, frozen=True):
    # The moves on offer besides hit and stand.
    casino: frozenset[Move] = frozenset()
    double_on: DoubleOn = DoubleOn.ANY
    double_after_split: bool = True
    # The most hands that one player can split into.
    max_hands: int = 4
    resplit_aces: bool = False

    def __post_init__(self) -> None:
        require(self.casino.issubset(CASINO_MOVES), Reason.MOVE_NOT_ALLOWED)
        require(self.max_hands in HAND_LIMITS, Reason.UNKNOWN_HAND_LIMIT)


class Rules(Value, frozen=True):
    decks: int = 1
    dealer: DealerRules = DealerRules()
    moves: MoveRules = MoveRules()
    natural_pays: Payout = Payout.THREE_TO_TWO
    stakes: Stakes = Stakes()
    order: Order = Order.IN_TURN
    seats: int = 7
    # The length of a match. None is an open game, with rebuys and no set end.
    match_rounds: int | None = None
    # Played cards stay out from round to round. Otherwise every round has a full shoe.
    lasting_shoe: bool = False
    side_bets: frozenset[SideBet] = frozenset()
    # Every third round of a match but the last is a twist.
    twists: bool = False

    def __post_init__(self) -> None:
        require(self.decks in DECK_COUNTS, Reason.UNKNOWN_DECK_COUNT)
        require(self.seats in SEAT_COUNTS, Reason.UNKNOWN_SEAT_COUNT)
        require(self.match_rounds in (None, *MATCH_LENGTHS), Reason.UNKNOWN_MATCH_LENGTH)
        self._require_enough_decks()
        require(self.dealer.peeks or not self.offers(Move.SURRENDER), Reason.SURRENDER_NEEDS_PEEK)
        pays_whole_chips = self.natural_pays is Payout.TWO_TO_ONE and not self.moves.casino
        require(pays_whole_chips or not self.stakes.is_one_chip, Reason.RULES_ARE_FIXED)

    def _require_enough_decks(self) -> None:
        needed = _DECKS_FOR_SEATS[self.seats]
        require(self.decks >= needed, Reason.SEATS_NEED_DECKS, seats=self.seats, decks=needed)
        if self.decks < DECKS_TO_SPLIT:
            require(not self.offers(Move.SPLIT), Reason.SPLIT_NEEDS_DECKS, decks=DECKS_TO_SPLIT)
            require(not self.lasting_shoe, Reason.LASTING_SHOE_NEEDS_DECKS, decks=DECKS_TO_SPLIT)
            require(not self.side_bets, Reason.SIDE_BETS_NEED_DECKS, decks=DECKS_TO_SPLIT)

    def offers(self, move: Move) -> bool:
        return move in self.moves.casino or move not in CASINO_MOVES

    def stakes_in(self, round_of_game: int) -> Stakes:
        """In a match the minimum rises twice, but never past the maximum or the starting chips.

        >>> [PARTY.stakes_in(round_).minimum for round_ in (1, 5, 6, 10, 11, 15)]
        [1000, 1000, 5000, 5000, 10000, 10000]
        """
        if self.match_rounds is None:
            return self.stakes
        return self._rising_stakes[len(_MINIMUM_RISES) * (round_of_game - 1) // self.match_rounds]

    @cached_property
    def _rising_stakes(self) -> list[Stakes]:
        stakes, chips = self.stakes, self.stakes.starting_chips
        most = min(stakes.maximum or chips, chips)
        return [replace(stakes, minimum=min(stakes.minimum * by, most)) for by in _MINIMUM_RISES]


CLASSIC = Rules()
ONE_CHIP = Rules(
    natural_pays=Payout.TWO_TO_ONE,
    stakes=Stakes(minimum=1, maximum=1, starting_chips=20, is_one_chip=True),
)
CASINO = Rules(
    decks=6,
    dealer=DealerRules(peeks=True, always_draws=False),
    moves=MoveRules(frozenset(CASINO_MOVES)),
    lasting_shoe=True,
    side_bets=frozenset(SideBet),
)
PARTY = Rules(
    decks=6,
    dealer=CASINO.dealer,
    moves=MoveRules(frozenset({Move.DOUBLE, Move.SPLIT})),
    order=Order.TOGETHER,
    seats=12,
    match_rounds=15,
    twists=True,
)
PRESETS = {"classic": CLASSIC, "party": PARTY, "one-chip": ONE_CHIP, "casino": CASINO}
