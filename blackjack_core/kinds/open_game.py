"""An open game: whoever bets is dealt in, the broke may rebuy, and the most profit wins."""

from __future__ import annotations

from typing import TYPE_CHECKING

from blackjack_core.game import Score
from blackjack_core.kinds.kind import GameKind
from blackjack_core.names import Name
from blackjack_core.seats import Seat

if TYPE_CHECKING:
    from blackjack_core.table import Table


class OpenGame(GameKind, frozen=True):
    name = "open"
    is_casual = True
    ranks_by_chips = False

    def dealt_in(self, table: Table) -> list[Seat]:
        return [seat for seat in table.seats if seat.bet]

    def scores(self, table: Table) -> dict[Name, Score]:
        played = filter(table.game.has_played, table.seats)
        return {seat.name: (seat.bankroll.profit,) for seat in played}
