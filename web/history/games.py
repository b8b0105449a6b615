"""A table's games, and what each player made of one."""

from dataclasses import dataclass


@dataclass(frozen=True)
class GameRecord:
    number: int
    first_round: int
    last_round: int
    # When its first round ended. None until then.
    played_at: float | None = None
    # Rounds from before games were dated are known only to be no later than `played_at`.
    is_date_exact: bool = True

    @property
    def rounds(self) -> range:
        return range(self.first_round, self.last_round + 1)


@dataclass(frozen=True)
class Totals:
    """One player's game. What comes from grading covers the graded rounds only."""

    name: str
    profit: int
    wins: int
    pushes: int
    losses: int
    naturals: int
    busts: int
    decisions: int
    best_moves: int
    cost: int
    expected: int
    luck: int
    best_round: int
    ungraded: int

    @property
    def accuracy(self) -> int | None:
        return 100 * self.best_moves // self.decisions if self.decisions else None
