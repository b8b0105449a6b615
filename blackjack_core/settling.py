"""What the end of a round does to a table: chips change hands, and the game may end."""

from collections.abc import Sequence
from dataclasses import replace

from blackjack_core.events import WagerSettled
from blackjack_core.round import Round
from blackjack_core.seats import Seat
from blackjack_core.table import Table


def with_round(table: Table, round_: Round) -> Table:
    """The round moved on. If that ended it, it is settled now."""
    table = replace(table, round=round_)
    if not round_.is_over:
        return table
    wagers = [event for event in round_.events if isinstance(event, WagerSettled)]
    seats = table.seats.map(lambda seat: _paid(seat, [w for w in wagers if w.player == seat.name]))
    dealer_profit = table.dealer_profit - sum(wager.profit for wager in wagers)
    table = replace(table, seats=seats, dealer_profit=dealer_profit, rounds_played=round_.number)
    if round_.number == table.game.last_round:
        return _finished(table)
    return with_top_ups(table)


def with_top_ups(table: Table) -> Table:
    """Nobody is knocked out of a match: whoever is short of the minimum is brought up to it."""
    if table.is_in_play or not table.is_match_running:
        return table
    for seat in table.seats.taken.values():
        if (short := table.stakes.minimum - seat.bankroll.chips) > 0:
            bankroll, next_round = seat.bankroll.buy_in(short), table.rounds_played + 1
            table = table.with_seat(replace(seat, bankroll=bankroll, topped_up_for=next_round))
    return table


def _paid(seat: Seat, wagers: Sequence[WagerSettled]) -> Seat:
    if not wagers:
        return seat
    profit = sum(wager.profit for wager in wagers)
    naturals = [wager for wager in wagers if wager.outcome and wager.outcome.has_natural]
    record = seat.record.after(profit, len(naturals))
    return replace(seat, bankroll=seat.bankroll.settle(profit), record=record)


def _finished(table: Table) -> Table:
    result = table.game.placed(filter(table.game.has_played, table.seats))
    return replace(table, game=replace(table.game, result=result))
