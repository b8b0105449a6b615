"""A table's games as they are kept."""

from collections.abc import Sequence
from math import inf
from typing import Any, Self

from msgspec import Struct, field
from msgspec.structs import asdict

from blackjack_core import Move, Name, Standing, Value
from web.rooms.people import Member
from web.rooms.room import Room


class Place(Standing[str], frozen=True):
    """A standing as it is stored and shown."""

    is_bot: bool

    @classmethod
    def of(cls, standing: Standing[Name], member: Member, **more: Any) -> Self:
        more |= asdict(standing) | {"name": standing.name.text, "is_bot": member.is_bot}
        return cls(**more)


def places_at(room: Room) -> tuple[Place, ...]:
    return tuple(Place.of(each, room.people[each.name]) for each in room.table.standings)


def winners(places: tuple[Place, ...]) -> list[str]:
    return [each.name for each in places if each.place == 1]


def medallists(places: Sequence[Place]) -> Sequence[Place]:
    """Those on the podium's three steps. Players who share a place all have a step, or none has."""
    first_left_off = places[3].place if places[3:] else inf
    return [each for each in places[:3] if each.place < first_left_off]


class GameRecord(Value, frozen=True):
    number: int
    first_round: int
    last_round: int
    # When its first round ended. None until then.
    played_at: float | None = None
    # Rounds from before games were dated are known only to be no later than `played_at`.
    is_date_exact: bool = True
    is_match: bool = False
    # The final places, the best first. A game that is running, or an abandoned match, has none.
    places: tuple[Place, ...] = ()

    @property
    def rounds(self) -> range:
        return range(self.first_round, self.last_round + 1)

    def round_of_game(self, round_: int) -> int:
        """The number that people read, from the one that the round has at its table."""
        return round_ - self.first_round + 1


class Mistake(Value, frozen=True):
    """A move that was worse than the chart's, with its hand and its cost in chips."""

    round: int
    cards: str
    up: str
    made: Move
    chart: Move
    cost: float
    # The moves that were open, with spaces between them.
    moves: str = ""
    # A move that was better still, with these cards and the others that had been seen.
    finer: Move | None = None


class Grade(Struct):
    """One player's round: what best play could expect before the deal, and what fell short."""

    expected: float
    decisions: int = 0
    mistakes: list[Mistake] = field(default_factory=list)


class Grades(Value, frozen=True):
    """One player's rounds in one game, added up in whole chips."""

    decisions: int
    best_moves: int
    cost: int
    expected: int
    # All that was won or lost in twists' rounds, which have no grade.
    ungraded: int = 0

    @property
    def accuracy(self) -> int | None:
        return 100 * self.best_moves // self.decisions if self.decisions else None

    def luck(self, profit: int) -> int:
        """The rest of the profit, so that the figures as printed add up to it exactly."""
        return profit - self.ungraded - self.expected + self.cost
