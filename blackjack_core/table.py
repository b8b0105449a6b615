"""A table: its rules, its seats and the round on the felt."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from blackjack_core.decisions import Decision
from blackjack_core.events import WagerSettled
from blackjack_core.names import Name
from blackjack_core.refusals import Reason, Refusal
from blackjack_core.round import Phase, Round
from blackjack_core.rules import CLASSIC, Rules
from blackjack_core.seats import MAX_SEATS, Seat, Seats


class Command(ABC):
    """Something asked of a table. The check that refuses it also says whether to offer it."""

    @abstractmethod
    def check(self, table: "Table") -> None: ...

    @abstractmethod
    def carry_out(self, table: "Table") -> "Table": ...


@dataclass(frozen=True)
class Table:
    rules: Rules = CLASSIC
    seats: Seats = field(default_factory=Seats)
    round: Round | None = None
    dealer_profit: int = 0
    # Rounds that have ended here, in this game and all before it.
    rounds_played: int = 0

    def apply(self, command: Command) -> "Table":
        """The one transition: a new table, or a `Refusal` raised and nothing changed."""
        command.check(self)
        return command.carry_out(self)

    def allows(self, command: Command) -> bool:
        try:
            command.check(self)
        except Refusal:
            return False
        return True

    @cached_property
    def phase(self) -> Phase:
        if self.round is None:
            return Phase.BETTING
        return self.round.phase

    @property
    def round_in_play(self) -> Round:
        if self.round is None or self.round.is_over:
            raise Refusal(Reason.NO_ROUND_IN_PLAY)
        return self.round

    @property
    def waiting_for(self) -> tuple[Name, ...]:
        if self.round is None:
            return ()
        return self.round.waiting_for

    @property
    def decisions(self) -> Mapping[Name, Decision]:
        """What each player who is waited for is being asked."""
        if self.round is None:
            return {}
        return self.round.decisions

    @cached_property
    def occupied(self) -> tuple[Seat, ...]:
        """The seats in use. One that was left mid-round is in use until its hands are settled."""
        return tuple(
            seat for seat in self.seats if not seat.has_left or self.is_dealt_in(seat.name)
        )

    @property
    def has_free_seat(self) -> bool:
        return len(self.occupied) < MAX_SEATS

    def is_dealt_in(self, name: Name) -> bool:
        return self.phase is not Phase.BETTING and name in self.round_in_play.by_name

    def stake_of(self, name: Name) -> int:
        if self.is_dealt_in(name):
            return self.round_in_play.by_name[name].stake
        if bet := self.seats.by_name[name].bet:
            return bet.amount
        return 0

    def chips_of(self, name: Name) -> int:
        """What a player has in front of them, not counting chips at stake."""
        return self.seats.by_name[name].bankroll.chips - self.stake_of(name)

    def bets_open_to(self, name: Name) -> range:
        return self.rules.stakes.bets_for(self.seats[name].bankroll.chips)

    def with_seat(self, seat: Seat) -> "Table":
        return replace(self, seats=self.seats.put(seat))

    def with_round(self, round_: Round) -> "Table":
        """The round moved on. If that ended it, the chips change hands now."""
        table = replace(self, round=round_)
        if not round_.is_over:
            return table
        for event in round_.events:
            if isinstance(event, WagerSettled):
                table = table._paid(event)
        return replace(table, rounds_played=round_.number)

    def _paid(self, wager: WagerSettled) -> "Table":
        seat = self.seats.by_name[wager.player]
        seats = self.seats.put(replace(seat, bankroll=seat.bankroll.settle(wager.profit)))
        return replace(self, seats=seats, dealer_profit=self.dealer_profit - wager.profit)
