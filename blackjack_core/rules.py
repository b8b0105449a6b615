"""The rules that differ from table to table, and the three presets."""

from dataclasses import dataclass, field
from enum import Enum
from fractions import Fraction

from blackjack_core.bets import Stakes
from blackjack_core.hand import Hand
from blackjack_core.refusals import Reason, require

DECK_COUNTS = (1, 2, 4, 6, 8)
DEALER_STANDS_ON = 17

# With fewer, seven players with four hands each could empty the shoe.
DECKS_TO_SPLIT = 4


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


@dataclass(frozen=True)
class Rules:
    decks: int = 1
    dealer_hits_soft_17: bool = False
    natural_pays: Payout = Payout.THREE_TO_TWO
    casino_moves: frozenset[Move] = frozenset()
    stakes: Stakes = field(default_factory=Stakes)

    def __post_init__(self) -> None:
        require(self.decks in DECK_COUNTS, Reason.UNKNOWN_DECK_COUNT)
        require(self.casino_moves.issubset(CASINO_MOVES), Reason.MOVE_NOT_ALLOWED)
        shoe_lasts = self.decks >= DECKS_TO_SPLIT or not self.offers(Move.SPLIT)
        require(shoe_lasts, Reason.SPLIT_NEEDS_DECKS, decks=DECKS_TO_SPLIT)
        pays_whole_chips = self.natural_pays is Payout.TWO_TO_ONE and not self.casino_moves
        require(pays_whole_chips or not self.stakes.is_one_chip, Reason.RULES_ARE_FIXED)

    def offers(self, move: Move) -> bool:
        return move in self.casino_moves or move not in CASINO_MOVES

    @property
    def is_casino(self) -> bool:
        """Whether the dealer peeks, and draws only while there is a hand left to beat."""
        return bool(self.casino_moves)

    def dealer_stands_on(self, is_soft: bool) -> int:
        return DEALER_STANDS_ON + (is_soft and self.dealer_hits_soft_17)

    def dealer_draws_to(self, hand: Hand) -> bool:
        return hand.total < self.dealer_stands_on(hand.is_soft)


CLASSIC = Rules()
ONE_CHIP = Rules(natural_pays=Payout.TWO_TO_ONE, stakes=Stakes(1, 1, starting_chips=20))
CASINO = Rules(decks=6, casino_moves=frozenset(CASINO_MOVES))
PRESETS = {"classic": CLASSIC, "one-chip": ONE_CHIP, "casino": CASINO}
