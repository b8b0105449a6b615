"""The questions that every kind of game answers, with the answers that most of them give."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, ClassVar

from blackjack_core.bets import Stakes
from blackjack_core.game import Game, Score
from blackjack_core.names import Name
from blackjack_core.seats import Seat
from blackjack_core.value import Value

if TYPE_CHECKING:
    from blackjack_core.table import Table


class GameKind(Value, frozen=True):
    name: ClassVar[str]
    # Players may sit out and rebuy, and the host may call the last round.
    is_casual: ClassVar[bool]
    # The most chips win. Otherwise the most profit does.
    ranks_by_chips: ClassVar[bool]
    # A race is under way. It deals by itself, and what costs one player a hand helps the others.
    is_racing: ClassVar[bool] = False

    @abstractmethod
    def dealt_in(self, table: Table) -> list[Seat]:
        """The seats that the next round is dealt to, each with its bets."""
        raise NotImplementedError

    @abstractmethod
    def scores(self, table: Table) -> dict[Name, Score]:
        """Everyone who has a place, and what decides it."""
        raise NotImplementedError

    def before_deal(self, table: Table, absent: frozenset[Name]) -> Table:
        return table

    def after_deal(self, table: Table) -> Game:
        return table.game

    def stakes(self, table: Table) -> Stakes:
        """The limits on a bet in the round being played or bet on."""
        return table.rules.stakes

    def has_minimum_risen(self, table: Table) -> bool:
        """Since the round before this one."""
        return False

    def has_secret_bets(self, table: Table) -> bool:
        return False

    def is_due_a_twist(self, table: Table) -> bool:
        """In the round that is being bet on."""
        return False

    def is_latecomer(self, table: Table, seat: Seat) -> bool:
        return False

    def chips_on_entry(self, table: Table, seat: Seat) -> int:
        """What a seat owns once it is to play the next round."""
        return seat.bankroll.chips
