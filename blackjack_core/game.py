"""A game: the rounds from one set of starting chips, and the places that they lead to."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter

from blackjack_core.names import Name
from blackjack_core.seats import Seat

# Those who were dealt into a game's last round, with their chips before it. Empty until that deal.
Finalists = Mapping[Name, int]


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

    def places(self, seats: Iterable[Seat], finalists: Finalists) -> dict[Name, int]:
        """The best first. Equal scores share a place."""
        scores = ((self._score(seat, finalists), seat) for seat in seats)
        first_with: dict[tuple[int, ...], int] = {}
        numbered = enumerate(sorted(scores, key=itemgetter(0), reverse=True), 1)
        return {seat.name: first_with.setdefault(score, place) for place, (score, seat) in numbered}

    def placed(self, seats: Sequence[Seat], finalists: Finalists) -> tuple[Standing, ...]:
        by_name, places = {seat.name: seat for seat in seats}, self.places(seats, finalists)
        return tuple(_standing(by_name[name], place) for name, place in places.items())

    def _score(self, seat: Seat, finalists: Finalists) -> tuple[int, ...]:
        """An open game goes by profit. A match goes by chips, with those who do not finish last."""
        chips = seat.bankroll.chips
        if not self.is_match:
            return (seat.bankroll.profit,)
        if not finalists:
            return not seat.has_left, chips
        return seat.name in finalists and not seat.has_left, chips, finalists.get(seat.name, chips)


def _standing(seat: Seat, place: int) -> Standing:
    chips, profit = seat.bankroll.chips, seat.bankroll.profit
    return Standing(seat.name, place, chips, profit, seat.rebuys, seat.has_left)
