"""How one player's rounds have gone in one game."""

from blackjack_core.twist_records import NO_TWISTS, TwistRecord
from blackjack_core.value import Value


class Record(Value, frozen=True):
    """A round is won, pushed or lost by its net profit, however many hands it had.

    >>> record = Record().after(-500).after(300).after(450, naturals=1)
    >>> record.wins, record.best_streak, record.best_round, record.comeback
    (2, 2, 450, 750)
    """

    wins: int = 0
    pushes: int = 0
    losses: int = 0
    naturals: int = 0
    best_round: int = 0
    # Wins in a row, now and at most. A push ends a streak too.
    streak: int = 0
    best_streak: int = 0
    # The running profit, now and at its lowest.
    profit: int = 0
    lowest: int = 0
    twists: TwistRecord = NO_TWISTS

    def after(self, profit: int, naturals: int = 0, twist: TwistRecord = NO_TWISTS) -> "Record":
        wins, pushes, losses, streak = self._counts_after(profit)
        return Record(
            wins=wins,
            pushes=pushes,
            losses=losses,
            naturals=self.naturals + naturals,
            best_round=max(self.best_round, profit),
            streak=streak,
            best_streak=max(self.best_streak, streak),
            profit=self.profit + profit,
            lowest=min(self.lowest, self.profit + profit),
            twists=self.twists + twist,
        )

    @property
    def comeback(self) -> int:
        """The climb from the lowest point, for a player who was behind and is now ahead."""
        if self.lowest < 0 < self.profit:
            return self.profit - self.lowest
        return 0

    def _counts_after(self, profit: int) -> tuple[int, int, int, int]:
        """Wins, pushes, losses and the streak."""
        if profit < 0:
            return self.wins, self.pushes, self.losses + 1, 0
        if profit == 0:
            return self.wins, self.pushes + 1, self.losses, 0
        return self.wins + 1, self.pushes, self.losses, self.streak + 1
