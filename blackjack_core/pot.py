"""Chips that pass between players."""

from collections.abc import Iterator, Mapping

from blackjack_core.events import TwistSettled
from blackjack_core.names import Name
from blackjack_core.value import Value


class Pot(Value, frozen=True):
    # What each player pays in, provided that somebody has won.
    stakes: Mapping[Name, int]
    winners: tuple[Name, ...]

    @property
    def chips(self) -> int:
        return sum(self.stakes.values())

    def shared_out(self) -> Iterator[TwistSettled]:
        """Shares are rounded down, and the dealer has the rest."""
        if not self.winners:
            return
        paid, shares = self.stakes, dict.fromkeys(self.winners, self.chips // len(self.winners))
        profits = {name: shares.get(name, 0) - paid.get(name, 0) for name in (*paid, *shares)}
        yield from (TwistSettled(name, profit) for name, profit in profits.items() if profit)


NO_POT = Pot({}, ())
