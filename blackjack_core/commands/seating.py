"""Sitting down, sitting out and leaving."""

from dataclasses import dataclass, replace

from blackjack_core import flow
from blackjack_core.names import Name
from blackjack_core.refusals import Reason, require
from blackjack_core.seats import Bankroll, Seat, Status
from blackjack_core.table import Command, Table


@dataclass(frozen=True)
class SeatCommand(Command):
    """A command about one player, who must be seated."""

    name: Name

    def check(self, table: Table) -> None:
        require(self.name in table.seats, Reason.NOT_SEATED)


@dataclass(frozen=True)
class Sit(Command):
    """A newcomer buys in. Someone who left gets their chips back instead."""

    name: Name

    def check(self, table: Table) -> None:
        require(self.name not in table.seats, Reason.NAME_TAKEN, name=self.name)
        require(table.has_free_seat or table.is_dealt_in(self.name), Reason.TABLE_FULL)

    def carry_out(self, table: Table) -> Table:
        newcomer = Seat(self.name, Bankroll().buy_in(table.rules.stakes.starting_chips))
        seat = table.seats.by_name.get(self.name, newcomer)
        return table.with_seat(replace(seat, status=Status.PLAYING))


class SitOut(SeatCommand):
    def carry_out(self, table: Table) -> Table:
        return table.with_seat(replace(table.seats[self.name], bet=None, status=Status.SITTING_OUT))


class SitIn(SeatCommand):
    def carry_out(self, table: Table) -> Table:
        return table.with_seat(replace(table.seats[self.name], status=Status.PLAYING))


class Leave(SeatCommand):
    """Hands in play are stood, and settled with everyone else's."""

    def carry_out(self, table: Table) -> Table:
        left = table.with_seat(replace(table.seats[self.name], bet=None, status=Status.LEFT))
        if not table.is_dealt_in(self.name):
            return left
        return left.with_round(flow.walk_away(table.round_in_play, self.name))


@dataclass(frozen=True)
class Forget(Command):
    """Frees the name of someone who left with just the chips that they bought."""

    name: Name

    def check(self, table: Table) -> None:
        seat = table.seats.by_name.get(self.name)
        is_unused = seat and seat not in table.occupied and not seat.bankroll.profit
        require(is_unused, Reason.NAME_IN_USE, name=self.name)

    def carry_out(self, table: Table) -> Table:
        return replace(table, seats=table.seats.without(self.name))
