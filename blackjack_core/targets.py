"""The bet that a player's place in a match calls for. It goes by chips alone, never by a bet."""

from bisect import bisect_left, bisect_right
from enum import Enum

from blackjack_core.names import Name
from blackjack_core.table import Table
from blackjack_core.value import Value


class Aim(Enum):
    # The least that, if it wins, passes the leader's chips.
    CATCH = "catch"
    # No bet would, and this is the most that can be bet.
    CHASE = "chase"
    # The most that, if it loses, leaves the leader ahead of the runner-up's chips.
    STAY_AHEAD = "stay-ahead"


class TargetBet(Value, frozen=True):
    aim: Aim
    amount: int
    # The leader, or for the leader, the runner-up.
    rival: Name


def target_bet(table: Table, name: Name) -> TargetBet | None:
    """None with no race to bet on, or for a lead that is too small to survive any lost bet."""
    seat = table.seats[name]
    if not table.kind.is_racing or seat.is_sitting_out or len(table.seats.playing) < 2:
        return None
    rival = next(each for each in table.seats.richest_first if each is not seat)
    lead, valid = seat.bankroll.chips - rival.bankroll.chips, table.bets_open_to(name)
    if valid and lead < 0:
        return _to_catch(rival.name, -lead, valid)
    return _to_stay_ahead(rival.name, lead, valid)


def _to_catch(rival: Name, gap: int, valid: range) -> TargetBet:
    if enough := valid[bisect_right(valid, gap) :]:
        return TargetBet(Aim.CATCH, enough[0], rival)
    return TargetBet(Aim.CHASE, valid[-1], rival)


def _to_stay_ahead(rival: Name, lead: int, valid: range) -> TargetBet | None:
    if safe := valid[: bisect_left(valid, lead)]:
        return TargetBet(Aim.STAY_AHEAD, safe[-1], rival)
    return None
