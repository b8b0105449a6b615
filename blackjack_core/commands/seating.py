"""Sitting down, sitting out and leaving."""

from dataclasses import dataclass, replace

from blackjack_core import flow
from blackjack_core.names import Name
from blackjack_core.refusals import Reason, require
from blackjack_core.seats import Bankroll, Seat, Status
from blackjack_core.settling import with_round, with_top_ups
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
        if table.is_match_running and seat.last_dealt_in < table.latest_round:
            seat = replace(seat, bankroll=seat.bankroll.at_most(_latecomers_chips(table)))
        return with_top_ups(table.with_seat(replace(seat, status=Status.PLAYING)))


def _latecomers_chips(table: Table) -> int:
    """As many as the last-placed player has, and at most the starting chips."""
    seated = (seat.bankroll.chips for seat in table.seats.taken.values())
    return min((table.rules.stakes.starting_chips, *seated))


class SitOut(SeatCommand):
    def check(self, table: Table) -> None:
        super().check(table)
        require(not table.rules.match_rounds, Reason.EVERYONE_PLAYS)

    def carry_out(self, table: Table) -> Table:
        return table.with_seat(
            replace(table.seats[self.name].without_bets(), status=Status.SITTING_OUT)
        )


class SitIn(SeatCommand):
    def carry_out(self, table: Table) -> Table:
        return table.with_seat(replace(table.seats[self.name], status=Status.PLAYING))


class Leave(SeatCommand):
    """Hands in play are stood, and settled with everyone else's."""

    def carry_out(self, table: Table) -> Table:
        left = table.with_seat(replace(table.seats[self.name].without_bets(), status=Status.LEFT))
        if not table.is_dealt_in(self.name):
            return left
        return with_round(left, flow.walk_away(table.round_in_play, self.name))


@dataclass(frozen=True)
class Forget(Command):
    """Frees the name of someone who left without ever being dealt in."""

    name: Name

    def check(self, table: Table) -> None:
        seat = table.seats.by_name.get(self.name)
        is_unused = seat and seat.has_left and not seat.last_dealt_in
        require(is_unused, Reason.NAME_IN_USE, name=self.name)

    def carry_out(self, table: Table) -> Table:
        return replace(table, seats=table.seats.without(self.name))
