"""The deal, and the moves that follow it."""

from dataclasses import dataclass, replace

from blackjack_core.commands.betting import require_between_rounds
from blackjack_core.commands.seating import SeatCommand
from blackjack_core.names import Name
from blackjack_core.refusals import Reason, require
from blackjack_core.round import Phase, Round
from blackjack_core.rules import Move
from blackjack_core.shoe import Shoe
from blackjack_core.table import Command, Table


@dataclass(frozen=True)
class Deal(Command):
    """Starts a round from a fresh shoe, for everyone who has bet."""

    shoe: Shoe

    def check(self, table: Table) -> None:
        require_between_rounds(table)
        require(table.seats.bets, Reason.NO_BETS)
        require(self.shoe.is_full(table.rules.decks), Reason.WRONG_SHOE, decks=table.rules.decks)

    def carry_out(self, table: Table) -> Table:
        bets = table.seats.bets
        can_insure = [name for name, bet in bets.items() if table.chips_of(name) >= bet.half]
        round_ = Round.deal(table.rules, self.shoe, bets).opened(can_insure)
        return replace(table, seats=table.seats.without_bets()).with_round(round_)


@dataclass(frozen=True)
class MakeMove(SeatCommand):
    move: Move

    def check(self, table: Table) -> None:
        super().check(table)
        table.round_in_play.check(self.name, self.move, table.chips_of(self.name))

    def carry_out(self, table: Table) -> Table:
        return table.with_round(table.round_in_play.play(self.name, self.move))


@dataclass(frozen=True)
class Skip(Command):
    """Stops waiting, at no further cost to those who were waited for."""

    def check(self, table: Table) -> None:
        require(table.phase is not Phase.BETTING, Reason.NO_ROUND_IN_PLAY)

    def carry_out(self, table: Table) -> Table:
        return table.with_round(table.round_in_play.skip())


def legal_moves(table: Table, name: Name) -> tuple[Move, ...]:
    if name not in table.waiting_for:
        return ()
    return tuple(move for move in Move if table.allows(MakeMove(name, move)))
