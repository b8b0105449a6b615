"""What a round does to a table: chips change hands, and the game may end."""

from dataclasses import replace

from blackjack_core.events import SideBetSettled, WagerSettled
from blackjack_core.players import Player
from blackjack_core.round import Round
from blackjack_core.seats import Seat
from blackjack_core.table import Table


def with_round(table: Table, round_: Round) -> Table:
    """The round moved on. If that ended it, it is settled now."""
    table = replace(table, round=round_)
    if not round_.is_over:
        return table
    wagers = [event for event in round_.events if isinstance(event, WagerSettled)]
    seats = table.seats.put(
        *(_paid(table.seats.by_name[each.name], each, wagers) for each in round_.players)
    )
    dealer_profit = table.dealer_profit - sum(wager.profit for wager in wagers)
    table = replace(table, seats=seats, dealer_profit=dealer_profit, rounds_played=round_.number)
    if round_.number == table.game.last_round:
        return _finished(table)
    return with_top_ups(table)


def with_side_bets_paid(table: Table, dealt: Round) -> Table:
    """At the deal, so that a win can pay for a double or a split."""
    for event in dealt.events:
        if isinstance(event, SideBetSettled):
            seat, profit = table.seats[event.player], event.wager.profit
            table = table.with_seat(replace(seat, bankroll=seat.bankroll.settle(profit)))
            table = replace(table, dealer_profit=table.dealer_profit - profit)
    return table


def with_top_ups(table: Table) -> Table:
    """Nobody is knocked out of a match: whoever is short of the minimum is brought up to it."""
    if table.is_in_play or not table.is_match_running:
        return table
    for seat in table.seats.taken.values():
        if (short := table.stakes.minimum - seat.bankroll.chips) > 0:
            bankroll, next_round = seat.bankroll.buy_in(short), table.rounds_played + 1
            table = table.with_seat(replace(seat, bankroll=bankroll, topped_up_for=next_round))
    return table


def _paid(seat: Seat, player: Player, everyones: list[WagerSettled]) -> Seat:
    wagers = [wager for wager in everyones if wager.player == seat.name]
    profit = sum(wager.profit for wager in wagers)
    naturals = [wager for wager in wagers if wager.outcome and wager.outcome.has_natural]
    record = seat.record.after(profit + player.side_profit, len(naturals))
    return replace(seat, bankroll=seat.bankroll.settle(profit), record=record)


def _finished(table: Table) -> Table:
    result = table.game.placed([*filter(table.game.has_played, table.seats)])
    return replace(table, game=replace(table.game, result=result))
