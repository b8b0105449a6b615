"""What a round does to a table: chips change hands, and the game may end."""

from msgspec.structs import replace

from blackjack_core.names import Name
from blackjack_core.round import Round
from blackjack_core.seats import Seat, Status
from blackjack_core.settlement import PlayerResult, Settlement
from blackjack_core.table import Table


def with_round(table: Table, round_: Round) -> Table:
    """The round moved on. If that ended it, it is settled now."""
    table = replace(table, round=round_)
    if round_.settlement is None:
        return table
    results = round_.settlement.players
    table = _with_profits(table, {name: at.profit - at.side_profit for name, at in results.items()})
    seats = (_with_record(table.seats.by_name[name], at, round_) for name, at in results.items())
    table = replace(table, seats=table.seats.put(*seats), rounds_played=round_.number)
    if round_.number == table.game.last_round:
        return _finished(table)
    return _with_twist_announced(_ready_for_bets(table))


def with_side_bets_paid(table: Table, dealt: Round) -> Table:
    """At the deal, so that a win can pay for a double or a split."""
    if not table.rules.side_bets:
        return table
    results = Settlement.of(dealt.events).players
    return _with_profits(table, {name: at.side_profit for name, at in results.items()})


def with_entry(table: Table, seat: Seat) -> Table:
    """The seat plays from the next round. In a match, its chips are brought into line."""
    seat = replace(seat, status=Status.PLAYING)
    chips = table.kind.chips_on_entry(table, seat)
    if chips > seat.bankroll.chips:
        seat = replace(seat, topped_up_for=table.latest_round + 1)
    return table.with_seat(replace(seat, bankroll=seat.bankroll.brought_to(chips)))


def _ready_for_bets(table: Table) -> Table:
    """Whoever came during the round enters again, as it may have left someone with fewer chips."""
    for seat in table.seats.playing:
        if table.kind.chips_on_entry(table, seat) != seat.bankroll.chips:
            table = with_entry(table, seat)
    return table


def _with_twist_announced(table: Table) -> Table:
    if not table.kind.is_due_a_twist(table):
        return table
    return replace(table, lineup=table.lineup.announcing(table.seats.chips_in_play))


def _with_profits(table: Table, profits: dict[Name, int]) -> Table:
    """Whatever the players win the dealer loses, so no chip is made or lost."""
    owed = ((table.seats.by_name[name], profit) for name, profit in profits.items() if profit)
    paid = (replace(seat, bankroll=seat.bankroll.settle(profit)) for seat, profit in owed)
    dealer_profit = table.dealer_profit - sum(profits.values())
    return replace(table, seats=table.seats.put(*paid), dealer_profit=dealer_profit)


def _with_record(seat: Seat, result: PlayerResult, round_: Round) -> Seat:
    twist = round_.twist_record_of(seat.name)
    return replace(seat, record=seat.record.after(result.profit, result.naturals, twist))


def _finished(table: Table) -> Table:
    return replace(table, game=replace(table.game, result=table.standings))
