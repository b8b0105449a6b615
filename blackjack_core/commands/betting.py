"""What happens between rounds: bets and rebuys."""

from dataclasses import dataclass, replace

from blackjack_core.bets import Bet
from blackjack_core.commands.seating import SeatCommand
from blackjack_core.refusals import Reason, require
from blackjack_core.round import Phase
from blackjack_core.seats import Status
from blackjack_core.table import Table


def require_between_rounds(table: Table) -> None:
    require(not table.is_in_play, Reason.ROUND_IN_PLAY)
    require(table.phase is Phase.BETTING, Reason.GAME_IS_OVER)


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
        return table.stakes.take_bet(str(self.amount), table.seats[self.name].bankroll.chips)


class WithdrawBet(SeatCommand):
    def check(self, table: Table) -> None:
        require_between_rounds(table)
        require(table.seats[self.name].bet, Reason.NO_BET_TO_WITHDRAW)

    def carry_out(self, table: Table) -> Table:
        return table.with_seat(replace(table.seats[self.name], bet=None))


class Rebuy(SeatCommand):
    def check(self, table: Table) -> None:
        require_between_rounds(table)
        require(not table.rules.match_rounds, Reason.NO_REBUYS_IN_A_MATCH)
        require(not table.bets_open_to(self.name), Reason.NOT_BROKE)

    def carry_out(self, table: Table) -> Table:
        seat = table.seats[self.name]
        bankroll = seat.bankroll.buy_in(table.rules.stakes.starting_chips)
        return table.with_seat(replace(seat, bankroll=bankroll, rebuys=seat.rebuys + 1))
