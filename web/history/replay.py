"""Plays a recorded round again through the engine."""

from itertools import accumulate

from blackjack_core import Bankroll, Deal, Name, PlaceBet, Seat, Seats, Shoe, Table
from web.history.round_record import RoundRecord
from web.store.table_form import cards_from


def replay(record: RoundRecord, shoe: Shoe | None = None) -> list[Table]:
    """The table after the deal, and after each move. With no shoe, from the recorded cards."""
    shoe = shoe or Shoe.of(record.rules.decks).stacked(cards_from(record.dealt))
    seats = (Seat(Name(each.name), Bankroll().buy_in(each.chips)) for each in record.players)
    table = Table(record.rules.restore(), Seats(tuple(seats)))
    for player in record.players:
        table = table.apply(PlaceBet(Name(player.name), player.bet))
    commands = (step.as_command() for step in record.moves)
    return list(accumulate(commands, Table.apply, initial=table.apply(Deal(shoe))))
