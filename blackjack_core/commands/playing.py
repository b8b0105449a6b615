"""The deal, and the moves that follow it."""

from msgspec.structs import replace

from blackjack_core import flow
from blackjack_core.commands.betting import require_between_rounds
from blackjack_core.commands.seating import SeatCommand
from blackjack_core.events import MoveMade
from blackjack_core.names import Name
from blackjack_core.refusals import Reason, require
from blackjack_core.round import Round
from blackjack_core.rules import Move
from blackjack_core.settling import with_round, with_side_bets_paid
from blackjack_core.shoe import Shoe
from blackjack_core.table import Command, Table
from blackjack_core.twists import Twist


class Deal(Command, frozen=True):
    """Starts a round for everyone who has bet. A match deals in everyone who is entered.

    The shoe is the table's `next_shoe`, shuffled. A full one in its place is a reshuffle.
    """

    shoe: Shoe
    # A match's first deal does not enter these, unless they have bet. They sit out until `SitIn`.
    absent: frozenset[Name] = frozenset()
    # `TWISTS` in a random order, from which the next is picked. Without them no twist follows.
    twists: tuple[Twist, ...] = ()

    def check(self, table: Table) -> None:
        require_between_rounds(table)
        require(table.kind.dealt_in(table.kind.before_deal(table, self.absent)), Reason.NO_BETS)
        is_the_tables = self.shoe.decks == table.rules.decks and not self.shoe.drawn
        may_last = table.rules.lasting_shoe or not self.shoe.discarded
        require(is_the_tables and may_last, Reason.WRONG_SHOE, decks=table.rules.decks)

    def carry_out(self, table: Table) -> Table:
        table = table.kind.before_deal(table, self.absent)
        seats, number = table.kind.dealt_in(table), table.rounds_played + 1
        twist, lineup = table.twist, table.lineup.after_deal(table.twist, self.twists)
        round_ = flow.deal(Round(number, table.rules_in_force, self.shoe, twist=twist), seats)
        dealt_in = (replace(seat.without_bets(), last_dealt_in=number) for seat in seats)
        game = table.kind.after_deal(table)
        table = replace(table, seats=table.seats.put(*dealt_in), game=game, lineup=lineup)
        return with_round(with_side_bets_paid(table, round_), round_)


class Answer(SeatCommand, frozen=True):
    """A command that settles the decision that is open to this player."""

    def check(self, table: Table) -> None:
        super().check(table)
        require(self.name in table.round_in_play.waiting_for, Reason.NOT_YOUR_TURN)


class MakeMove(Answer, frozen=True):
    move: Move

    def check(self, table: Table) -> None:
        super().check(table)
        table.round_in_play.check(self.name, self.move)

    def carry_out(self, table: Table) -> Table:
        return with_round(table, flow.answer(table.round_in_play, MoveMade(self.name, self.move)))


class Choose(Answer, frozen=True):
    """Answers a twist's question, with one of the decision's choices."""

    choice: str

    def check(self, table: Table) -> None:
        super().check(table)
        require(self.choice in table.decisions[self.name].choices, Reason.MOVE_NOT_ALLOWED)

    def carry_out(self, table: Table) -> Table:
        return with_round(table, flow.choose(table.round_in_play, self.name, self.choice))


class Skip(Answer, frozen=True):
    """Stops waiting for a player, and takes their decision's default."""

    def carry_out(self, table: Table) -> Table:
        return with_round(table, flow.skip(table.round_in_play, self.name))


class ChooseAhead(SeatCommand, frozen=True):
    """A waiting player's first move, to be made when their turn comes. None takes it back."""

    move: Move | None

    def check(self, table: Table) -> None:
        super().check(table)
        require(self.name in table.round_in_play.decisions_ahead, Reason.NO_TURN_AHEAD)
        if self.move:
            table.round_in_play.check(self.name, self.move)

    def carry_out(self, table: Table) -> Table:
        return with_round(table, flow.choose_ahead(table.round_in_play, self.name, self.move))


def legal_moves(table: Table, name: Name) -> tuple[Move, ...]:
    if name not in table.waiting_for:
        return ()
    return table.decisions[name].moves
