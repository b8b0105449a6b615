"""What a round does to a table: chips change hands, and the game may end."""

from dataclasses import replace

from blackjack_core.events import SideBetSettled, WagerSettled
from blackjack_core.players import Player
from blackjack_core.round import Round
from blackjack_core.seats import Seat, Status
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
    return _ready_for_bets(table)


def with_side_bets_paid(table: Table, dealt: Round) -> Table:
    """At the deal, so that a win can pay for a double or a split."""
    for event in dealt.events:
        if isinstance(event, SideBetSettled):
            seat, profit = table.seats[event.player], event.wager.profit
            table = table.with_seat(replace(seat, bankroll=seat.bankroll.settle(profit)))
            table = replace(table, dealer_profit=table.dealer_profit - profit)
    return table


def with_entry(table: Table, seat: Seat) -> Table:
    """The seat plays from the next round. In a match, its chips are brought into line."""
    seat = replace(seat, status=Status.PLAYING)
    if not table.is_match_running:
        return table.with_seat(seat)
    chips = table.chips_on_entry(seat)
    if chips > seat.bankroll.chips:
        seat = replace(seat, topped_up_for=table.latest_round + 1)
    return table.with_seat(replace(seat, bankroll=seat.bankroll.brought_to(chips)))


def _ready_for_bets(table: Table) -> Table:
    """Whoever came during the round enters again, as it may have left someone with fewer chips."""
    for seat in table.seats.playing:
        if table.chips_on_entry(seat) != seat.bankroll.chips:
            table = with_entry(table, seat)
    return table


def _paid(seat: Seat, player: Player, everyones: list[WagerSettled]) -> Seat:
    wagers = [wager for wager in everyones if wager.player == seat.name]
    profit = sum(wager.profit for wager in wagers)
    naturals = [wager for wager in wagers if wager.outcome and wager.outcome.has_natural]
    record = seat.record.after(profit + player.side_profit, len(naturals))
    return replace(seat, bankroll=seat.bankroll.settle(profit), record=record)


def _finished(table: Table) -> Table:
    return replace(table, game=replace(table.game, result=table.standings))
