"""A game: the rounds from one set of starting chips, and the places that they lead to."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from blackjack_core.names import Name
from blackjack_core.seats import Seat
from blackjack_core.value import Value

# What decides a place: the higher, the better.
Score = tuple[int, ...]
# A `Name` at the table. A record of the game keeps its spelling, as text.
Named = TypeVar("Named", Name, str)


class Standing(Value, Generic[Named], frozen=True):
    name: Named
    # 0 for someone who has no place yet.
    place: int
    chips: int
    profit: int
    rebuys: int
    has_left: bool


def standing_of(seat: Seat, place: int) -> Standing[Name]:
    chips, profit = seat.bankroll.chips, seat.bankroll.profit
    return Standing(seat.name, place, chips, profit, seat.rebuys, seat.has_left)


class Game(Value, frozen=True):
    """Rounds are numbered across all of a table's games."""

    number: int = 1
    first_round: int = 1
    # A match's first deal sets these. In an open game, the host may call a last round.
    is_match: bool = False
    last_round: int | None = None
    # The final places. They stay as they are, whoever comes or goes afterwards.
    result: tuple[Standing[Name], ...] = ()

    def has_played(self, seat: Seat) -> bool:
        return seat.last_dealt_in >= self.first_round


def places_by(scores: Mapping[Name, Score]) -> dict[Name, int]:
    """The best first. Equal scores share a place."""
    first_with: dict[Score, int] = {}
    ranked = enumerate(sorted(scores.items(), key=lambda each: each[1], reverse=True), 1)
    return {name: first_with.setdefault(score, place) for place, (name, score) in ranked}
