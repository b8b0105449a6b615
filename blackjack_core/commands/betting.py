"""What happens between rounds: bets and rebuys."""

from collections.abc import Mapping

from msgspec import field
from msgspec.structs import replace

from blackjack_core.commands.seating import SeatCommand
from blackjack_core.refusals import Reason, require
from blackjack_core.round import Phase
from blackjack_core.seats import Seat
from blackjack_core.settling import with_entry
from blackjack_core.side_bets import SideBet, take_side_bets
from blackjack_core.table import Table


def require_between_rounds(table: Table) -> None:
    require(not table.is_in_play, Reason.ROUND_IN_PLAY)
    require(table.phase is Phase.BETTING, Reason.GAME_IS_OVER)


class PlaceBet(SeatCommand, frozen=True):
    """Takes the place of earlier bets. Each amount is a number, or text as it was typed."""

    amount: int | str
    side_bets: Mapping[SideBet, int | str] = field(default_factory=dict)

    def check(self, table: Table) -> None:
        require_between_rounds(table)
        self._with_bets(self._sitting_in(table))

    def carry_out(self, table: Table) -> Table:
        table = self._sitting_in(table)
        return table.with_seat(self._with_bets(table))

    def _sitting_in(self, table: Table) -> Table:
        if table.seats[self.name].is_sitting_out:
            return with_entry(table, table.seats[self.name])
        return table

    def _with_bets(self, table: Table) -> Seat:
        seat = table.seats[self.name]
        bet = table.stakes.take_bet(str(self.amount), seat.bankroll.chips)
        wagers = tuple(take_side_bets(self.side_bets, bet))
        offered = table.rules_in_force.side_bets
        require({each.on for each in wagers} <= offered, Reason.SIDE_BET_NOT_OFFERED)
        seat = replace(seat, bet=bet, side_wagers=wagers)
        left = seat.bankroll.chips - bet.amount
        require(seat.side_stake <= left, Reason.SIDE_BETS_OVER_CHIPS, chips=left)
        return seat


class WithdrawBet(SeatCommand, frozen=True):
    def check(self, table: Table) -> None:
        require_between_rounds(table)
        require(table.seats[self.name].bet, Reason.NO_BET_TO_WITHDRAW)

    def carry_out(self, table: Table) -> Table:
        return table.with_seat(table.seats[self.name].without_bets())


class Rebuy(SeatCommand, frozen=True):
    def check(self, table: Table) -> None:
        require_between_rounds(table)
        require(table.kind.is_casual, Reason.NO_REBUYS_IN_A_MATCH)
        require(not table.bets_open_to(self.name), Reason.NOT_BROKE)

    def carry_out(self, table: Table) -> Table:
        seat = table.seats[self.name]
        bankroll = seat.bankroll.buy_in(table.rules.stakes.starting_chips)
        return table.with_seat(replace(seat, bankroll=bankroll, rebuys=seat.rebuys + 1))
