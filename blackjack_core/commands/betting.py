"""What happens between rounds: bets, rebuys, new rules and a new game."""

from dataclasses import dataclass, replace

from blackjack_core.bets import Bet
from blackjack_core.commands.seating import SeatCommand
from blackjack_core.refusals import Reason, require
from blackjack_core.round import Phase
from blackjack_core.rules import Rules
from blackjack_core.seats import Bankroll, Seat, Status
from blackjack_core.table import Command, Table


def require_between_rounds(table: Table) -> None:
    require(table.phase is Phase.BETTING, Reason.ROUND_IN_PLAY)


@dataclass(frozen=True)
class PlaceBet(SeatCommand):
    """Takes the place of an earlier bet. The amount is a number, or text as it was typed."""

    amount: int | str

    def check(self, table: Table) -> None:
        require_between_rounds(table)
        self._bet(table)

    def carry_out(self, table: Table) -> Table:
        seat = table.seats[self.name]
        return table.with_seat(replace(seat, bet=self._bet(table), status=Status.PLAYING))

    def _bet(self, table: Table) -> Bet:
        return table.rules.stakes.take_bet(str(self.amount), table.seats[self.name].bankroll.chips)


class WithdrawBet(SeatCommand):
    def check(self, table: Table) -> None:
        require_between_rounds(table)
        require(table.seats[self.name].bet, Reason.NO_BET_TO_WITHDRAW)

    def carry_out(self, table: Table) -> Table:
        return table.with_seat(replace(table.seats[self.name], bet=None))


class Rebuy(SeatCommand):
    def check(self, table: Table) -> None:
        require_between_rounds(table)
        require(not table.bets_open_to(self.name), Reason.NOT_BROKE)

    def carry_out(self, table: Table) -> Table:
        seat = table.seats[self.name]
        bankroll = seat.bankroll.buy_in(table.rules.stakes.starting_chips)
        return table.with_seat(replace(seat, bankroll=bankroll))


@dataclass(frozen=True)
class ChangeRules(Command):
    """Bets that no longer fit are handed back."""

    rules: Rules

    def check(self, table: Table) -> None:
        require_between_rounds(table)
        is_one_chip = table.rules.stakes.is_one_chip or self.rules.stakes.is_one_chip
        require(not is_one_chip, Reason.RULES_ARE_FIXED)

    def carry_out(self, table: Table) -> Table:
        return replace(table, rules=self.rules, seats=table.seats.map(self._refit))

    def _refit(self, seat: Seat) -> Seat:
        if seat.bet and seat.bet.amount in self.rules.stakes.bets_for(seat.bankroll.chips):
            return seat
        return replace(seat, bet=None)


@dataclass(frozen=True)
class NewGame(Command):
    """The same people and rules, with fresh chips and a clear felt."""

    def check(self, table: Table) -> None:
        require_between_rounds(table)

    def carry_out(self, table: Table) -> Table:
        fresh = Bankroll().buy_in(table.rules.stakes.starting_chips)
        seats = table.seats.map(lambda seat: replace(seat, bankroll=fresh, bet=None))
        return Table(table.rules, seats, rounds_played=table.rounds_played)
