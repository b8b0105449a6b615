"""A match: a set number of rounds from level chips. Everyone plays each, and the most chips win."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from msgspec.structs import replace

from blackjack_core.bets import Bet, Stakes
from blackjack_core.game import Game, Score
from blackjack_core.kinds.kind import GameKind
from blackjack_core.names import Name
from blackjack_core.seats import Seat, Status
from blackjack_core.twists.lineup import EVERY_NTH_ROUND

if TYPE_CHECKING:
    from blackjack_core.table import Table


class Match(GameKind, frozen=True):
    """What holds at every stage of a match. By itself, it is one that has finished."""

    name = "match"
    is_casual = False
    ranks_by_chips = True

    def dealt_in(self, table: Table) -> list[Seat]:
        minimum = Bet(table.stakes.minimum)
        return [replace(seat, bet=seat.bet or minimum) for seat in table.seats.playing]

    def scores(self, table: Table) -> dict[Name, Score]:
        """Those who do not finish come last. The chips before the last round break a tie."""
        finalists, has_played = _finalists(table), table.game.has_played
        coming = {seat.name for seat in table.seats.playing if self.is_racing and not finalists}
        placed = (seat for seat in table.seats if has_played(seat) or seat.name in coming)
        return {seat.name: _score(seat, finalists) for seat in placed}


class Lobby(Match, frozen=True):
    """A match that is waiting for its first deal."""

    name = "lobby"

    def before_deal(self, table: Table, absent: frozenset[Name]) -> Table:
        """Whoever is absent and has not bet is not entered, and sits out until `SitIn`."""
        left_out = (each for each in table.seats.playing if each.name in absent and not each.bet)
        sitting_out = (replace(each, status=Status.SITTING_OUT) for each in left_out)
        return replace(table, seats=table.seats.put(*sitting_out))

    def after_deal(self, table: Table) -> Game:
        assert table.rules.match_rounds
        last_round = table.game.first_round + table.rules.match_rounds - 1
        return replace(table.game, is_match=True, last_round=last_round)


class RunningMatch(Match, frozen=True):
    is_racing = True

    def stakes(self, table: Table) -> Stakes:
        return table.rules.stakes_in(table.round_of_game)

    def has_minimum_risen(self, table: Table) -> bool:
        round_before = max(table.round_of_game - 1, 1)
        return table.stakes.minimum > table.rules.stakes_in(round_before).minimum

    def has_secret_bets(self, table: Table) -> bool:
        return table.is_last_round and not table.is_in_play

    def is_due_a_twist(self, table: Table) -> bool:
        is_third = table.round_of_game % EVERY_NTH_ROUND == 0
        return table.rules.twists and is_third and not table.is_last_round

    def is_latecomer(self, table: Table, seat: Seat) -> bool:
        return seat.last_dealt_in < table.latest_round

    def chips_on_entry(self, table: Table, seat: Seat) -> int:
        """A latecomer has no more than anyone in the match, and nobody is short of the minimum."""
        chips = seat.bankroll.chips
        if self.is_latecomer(table, seat):
            others = (each.bankroll.chips for each in filter(table.game.has_played, table.seats))
            chips = min(chips, table.rules.stakes.starting_chips, *others)
        if _finalists(table) or table.is_dealt_in(seat.name):
            return chips
        next_round = table.latest_round + 2 - table.game.first_round
        return max(chips, table.rules.stakes_in(next_round).minimum)


def _finalists(table: Table) -> Mapping[Name, int]:
    """Those who were dealt into the last round, with their chips before it. Empty until then."""
    if table.round and table.round.number == table.game.last_round:
        return table.round.chips_at_deal
    return {}


def _score(seat: Seat, finalists: Mapping[Name, int]) -> Score:
    chips = seat.bankroll.chips
    if not finalists:
        return not seat.has_left, chips
    return seat.name in finalists and not seat.has_left, chips, finalists.get(seat.name, chips)
