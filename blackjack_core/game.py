"""A game: the rounds from one set of starting chips, and the places that they lead to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import itemgetter

from blackjack_core.names import Name
from blackjack_core.seats import Seat


@dataclass(frozen=True)
class Standing:
    name: Name
    place: int
    chips: int
    profit: int
    rebuys: int
    has_left: bool


@dataclass(frozen=True)
class Game:
    """Rounds are numbered across all of a table's games."""

    number: int = 1
    first_round: int = 1
    # A match's first deal sets these. In an open game, the host may call a last round.
    is_match: bool = False
    last_round: int | None = None
    # The final places. They stay as they are, whoever comes or goes afterwards.
    result: tuple[Standing, ...] = ()

    def has_played(self, seat: Seat) -> bool:
        return seat.last_dealt_in >= self.first_round

    def places(self, seats: Iterable[Seat]) -> dict[Name, int]:
        """The best first. Equal scores share a place."""
        scored = sorted(
            ((self._score(seat), seat) for seat in seats), key=itemgetter(0), reverse=True
        )
        first_with: dict[tuple[int, ...], int] = {}
        numbered = enumerate(scored, 1)
        return {seat.name: first_with.setdefault(score, place) for place, (score, seat) in numbered}

    def placed(self, seats: Sequence[Seat]) -> tuple[Standing, ...]:
        by_name = {seat.name: seat for seat in seats}
        return tuple(_standing(by_name[name], place) for name, place in self.places(seats).items())

    def _score(self, seat: Seat) -> tuple[int, ...]:
        """A match goes by chips, with those who left last. An open game goes by profit."""
        if self.is_match:
            return not seat.has_left, seat.bankroll.chips
        return (seat.bankroll.profit,)


def _standing(seat: Seat, place: int) -> Standing:
    chips, profit = seat.bankroll.chips, seat.bankroll.profit
    return Standing(seat.name, place, chips, profit, seat.rebuys, seat.has_left)
