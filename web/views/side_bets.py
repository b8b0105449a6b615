"""A player's side bets before the deal: the circles on the felt, and the panel that they open."""

from blackjack_core import Name, Phase, SideBet, Status
from blackjack_core.bets import BET_STEP
from web.rooms.actions.playing import suggested_side_bets
from web.rooms.room import Room
from web.views.part import NOTHING, Part


class SideCirclesView(Part, frozen=True):
    amounts: tuple[tuple[SideBet, str], ...]


class SideBetsView(Part, frozen=True):
    amounts: tuple[tuple[SideBet, str], ...]
    # Stakes to tap. Each is within every main bet.
    stakes: tuple[int, ...]


def side_bet_parts(room: Room, me: Name | None) -> dict[str, Part]:
    table = room.table
    is_betting = me and table.rules_in_force.side_bets and table.phase is Phase.BETTING
    if (
        not (me and is_betting and table.bets_open_to(me))
        or table.seats[me].status is Status.SITTING_OUT
    ):
        return {"side-circles": NOTHING, "side-bet-fields": NOTHING}
    amounts, steps = tuple(suggested_side_bets(room, me).items()), table.stakes.minimum // BET_STEP
    stakes = tuple(sorted({max(steps // share, 1) * BET_STEP for share in (10, 2, 1)}))
    return {
        "side-circles": SideCirclesView(amounts),
        "side-bet-fields": SideBetsView(amounts, stakes),
    }
