"""The deal, and the moves that follow it."""

from dataclasses import dataclass, replace

from blackjack_core import flow
from blackjack_core.bets import Bet
from blackjack_core.commands.betting import require_between_rounds
from blackjack_core.commands.seating import SeatCommand
from blackjack_core.events import MoveForced, MoveMade
from blackjack_core.game import Game
from blackjack_core.names import Name
from blackjack_core.refusals import Reason, require
from blackjack_core.round import Round
from blackjack_core.rules import Move
from blackjack_core.settling import with_round
from blackjack_core.shoe import Shoe
from blackjack_core.table import Command, Table


@dataclass(frozen=True)
class Deal(Command):
    """Starts a round from a fresh shoe, for everyone who has bet. A match deals everyone in."""

    shoe: Shoe

    def check(self, table: Table) -> None:
        require_between_rounds(table)
        require(_bets(table), Reason.NO_BETS)
        is_the_tables = self.shoe.decks == table.rules.decks and not self.shoe.drawn
        require(is_the_tables, Reason.WRONG_SHOE, decks=table.rules.decks)

    def carry_out(self, table: Table) -> Table:
        bets, number = _bets(table), table.rounds_played + 1
        chips = {name: table.seats[name].bankroll.chips for name in bets}
        round_ = flow.deal(Round(number, table.rules, self.shoe), bets, chips)
        dealt_in = (replace(table.seats[name], bet=None, last_dealt_in=number) for name in bets)
        seats = table.seats.put(*dealt_in)
        return with_round(replace(table, seats=seats, game=_started(table)), round_)


def _bets(table: Table) -> dict[Name, Bet]:
    if table.rules.match_rounds is None:
        return table.seats.bets
    seated = table.seats.taken.values()
    return {seat.name: seat.bet or Bet(table.stakes.minimum) for seat in seated}


def _started(table: Table) -> Game:
    """A match's first deal fixes its end."""
    if table.rules.match_rounds is None:
        return table.game
    last_round = table.game.first_round + table.rules.match_rounds - 1
    return replace(table.game, is_match=True, last_round=last_round)


class Answer(SeatCommand):
    """A command that settles the decision that is open to this player."""

    def check(self, table: Table) -> None:
        super().check(table)
        require(self.name in table.round_in_play.waiting_for, Reason.NOT_YOUR_TURN)


@dataclass(frozen=True)
class MakeMove(Answer):
    move: Move

    def check(self, table: Table) -> None:
        super().check(table)
        table.round_in_play.check(self.name, self.move)

    def carry_out(self, table: Table) -> Table:
        return with_round(table, flow.answer(table.round_in_play, MoveMade(self.name, self.move)))


class Skip(Answer):
    """Stops waiting for a player, and makes their decision's default move."""

    def carry_out(self, table: Table) -> Table:
        forced = MoveForced(self.name, table.decisions[self.name].default)
        return with_round(table, flow.answer(table.round_in_play, forced))


@dataclass(frozen=True)
class ChooseAhead(SeatCommand):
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
