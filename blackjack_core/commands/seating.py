"""Sitting down, sitting out and leaving."""

from msgspec.structs import replace

from blackjack_core import flow
from blackjack_core.names import Name
from blackjack_core.refusals import Reason, require
from blackjack_core.seats import Bankroll, Seat, Status
from blackjack_core.settling import with_entry, with_round
from blackjack_core.table import Command, Table

_NOBODY = Name.already_given("")


class SeatCommand(Command, frozen=True):
    """A command about one player, who must be seated."""

    name: Name

    def check(self, table: Table) -> None:
        require(self.name in table.seats, Reason.NOT_SEATED)


class Sit(Command, frozen=True):
    """A newcomer buys in. Someone who left gets their chips back instead."""

    name: Name

    def check(self, table: Table) -> None:
        known_as = self.name.among(table.seats.by_name)
        is_free = known_as in (None, self.name) and self.name not in table.seats
        require(is_free, Reason.NAME_TAKEN, name=known_as)
        require(table.has_free_seat or table.is_dealt_in(self.name), Reason.TABLE_FULL)

    def carry_out(self, table: Table) -> Table:
        return with_entry(table, _seat_for(table, self.name))


def _seat_for(table: Table, name: Name) -> Seat:
    newcomer = Seat(name, Bankroll().buy_in(table.rules.stakes.starting_chips))
    return table.seats.by_name.get(name, newcomer)


def chips_on_sitting(table: Table, name: Name | None) -> int:
    """What this person, or with no name a newcomer, would have if they sat down now."""
    seat = _seat_for(table, name or _NOBODY)
    return table.kind.chips_on_entry(table, seat) - table.stake_of(seat.name)


class SitOut(SeatCommand, frozen=True):
    def check(self, table: Table) -> None:
        super().check(table)
        require(table.kind.is_casual, Reason.EVERYONE_PLAYS)

    def carry_out(self, table: Table) -> Table:
        return table.with_seat(
            replace(table.seats[self.name].without_bets(), status=Status.SITTING_OUT)
        )


class SitIn(SeatCommand, frozen=True):
    def carry_out(self, table: Table) -> Table:
        return with_entry(table, table.seats[self.name])


class Leave(SeatCommand, frozen=True):
    """Hands in play are stood, and settled with everyone else's."""

    # True leaves the round as it is, for a table that is paused. `StandLeavers` stands them later.
    is_on_hold: bool = False

    def carry_out(self, table: Table) -> Table:
        left = table.with_seat(replace(table.seats[self.name].without_bets(), status=Status.LEFT))
        if self.is_on_hold:
            return left
        return StandLeavers().carry_out(left)


class StandLeavers(Command, frozen=True):
    """Stands the hands of everyone who has left with a decision still to make."""

    def check(self, table: Table) -> None:
        require(table.undecided_leavers, Reason.NOTHING_TO_DECIDE)

    def carry_out(self, table: Table) -> Table:
        while leavers := table.undecided_leavers:
            table = with_round(table, flow.walk_away(table.round_in_play, leavers[0]))
        return table


class Forget(Command, frozen=True):
    """Frees the name of someone who left without ever being dealt in."""

    name: Name

    def check(self, table: Table) -> None:
        seat = table.seats.by_name.get(self.name)
        is_unused = seat and seat.has_left and not seat.last_dealt_in
        require(is_unused, Reason.NAME_IN_USE, name=self.name)

    def carry_out(self, table: Table) -> Table:
        return replace(table, seats=table.seats.without(self.name))
