"""A game's rules, its end, and the start of the next."""

from msgspec.structs import replace

from blackjack_core.game import Game
from blackjack_core.refusals import Reason, require
from blackjack_core.rules import Rules
from blackjack_core.seats import Bankroll, Seat, Status
from blackjack_core.table import Command, Table
from blackjack_core.twists import NO_TWIST


class ChangeRules(Command, frozen=True):
    """Bets that no longer fit are handed back."""

    rules: Rules

    def check(self, table: Table) -> None:
        require(not table.is_in_play, Reason.ROUND_IN_PLAY)
        is_one_chip = table.rules.stakes.is_one_chip or self.rules.stakes.is_one_chip
        require(not is_one_chip, Reason.RULES_ARE_FIXED)
        require(not table.kind.is_racing, Reason.MATCH_IS_RUNNING)
        require(not (table.is_running and self.rules.match_rounds), Reason.GAME_IS_RUNNING)
        require(len(table.occupied) <= self.rules.seats, Reason.TOO_MANY_SEATED)

    def carry_out(self, table: Table) -> Table:
        table = replace(table, rules=self.rules)
        if table.is_in_lobby:  # A match starts level, and has an end of its own.
            fresh = Bankroll().buy_in(self.rules.stakes.starting_chips)
            seats = table.seats.map(lambda seat: replace(_playing(seat), bankroll=fresh, rebuys=0))
            table = replace(table, seats=seats, game=_next_game(table))
        return replace(table, seats=table.seats.map(self._refit))

    def _refit(self, seat: Seat) -> Seat:
        valid = self.rules.stakes.bets_for(seat.bankroll.chips - seat.side_stake)
        if not (seat.bet and seat.bet.amount in valid):
            return seat.without_bets()
        offered = (wager for wager in seat.side_wagers if wager.on in self.rules.side_bets)
        return replace(seat, side_wagers=tuple(offered))


def _playing(seat: Seat) -> Seat:
    """Nobody sits out of a match's lobby."""
    if seat.has_left:
        return seat
    return replace(seat, status=Status.PLAYING)


class CallLastRound(Command, frozen=True):
    """An open game will end with the next round to be dealt. False takes the call back."""

    is_called: bool = True

    def check(self, table: Table) -> None:
        require(not table.game.result, Reason.GAME_IS_OVER)
        require(table.kind.is_casual, Reason.MATCH_HAS_ITS_END)
        require(table.game.last_round != table.latest_round, Reason.ROUND_IN_PLAY)

    def carry_out(self, table: Table) -> Table:
        if self.is_called:
            return replace(table, game=replace(table.game, last_round=table.latest_round + 1))
        return replace(table, game=replace(table.game, last_round=None))


class NewGame(Command, frozen=True):
    """The same people and rules, with fresh chips and a clear felt. It is also the rematch."""

    def check(self, table: Table) -> None:
        require(not table.is_in_play, Reason.ROUND_IN_PLAY)

    def carry_out(self, table: Table) -> Table:
        fresh = Bankroll().buy_in(table.rules.stakes.starting_chips)
        seats = table.seats.map(lambda seat: _afresh(seat, fresh))
        game, lineup = _next_game(table), replace(table.lineup, announced=NO_TWIST)
        new = Table(table.rules, seats, rounds_played=table.rounds_played, game=game, lineup=lineup)
        if table.kind.is_casual and new.kind.is_casual:
            return new
        return replace(new, seats=seats.map(_playing))


def _afresh(seat: Seat, bankroll: Bankroll) -> Seat:
    return Seat(seat.name, bankroll, status=seat.status, last_dealt_in=seat.last_dealt_in)


def _next_game(table: Table) -> Game:
    """A game in which no round was played lends its number to the next."""
    if not table.has_started:
        return Game(table.game.number, table.game.first_round)
    return Game(table.game.number + 1, first_round=table.rounds_played + 1)
