"""Everyone's chips and profit, in the menu and on the recap."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct

from blackjack_core import Seat
from web.history.games import Totals
from web.rooms.room import Room
from web.views.part import Part


class PlayerRow(Struct, frozen=True):
    name: str
    chips: int
    profit: int
    is_bot: bool
    is_host: bool = False
    has_left: bool = False
    is_removed: bool = False


class PlayersView(Part, frozen=True):
    template = "parts/players.html"

    rows: tuple[PlayerRow, ...]
    dealer_profit: int
    can_manage: bool = False


def of_table(room: Room) -> PlayersView:
    """Profit is net of rebuys, and those who left are listed, so that all sum to zero."""
    rows = (_row(room, seat) for seat in room.table.seats if _is_listed(room, seat))
    return PlayersView(tuple(sorted(rows, key=lambda row: -row.profit)), room.table.dealer_profit)


def of_past_game(
    totals: Sequence[Totals], chips: Mapping[str, int | None], bots: Collection[str]
) -> PlayersView:
    """`chips` are each player's after their last round."""
    rows = tuple(
        PlayerRow(each.name, chips[each.name] or 0, each.profit, is_bot=each.name in bots)
        for each in totals
    )
    return PlayersView(rows, dealer_profit=-sum(row.profit for row in rows))


def _is_listed(room: Room, seat: Seat) -> bool:
    member = room.people[seat.name]
    has_played = member.has_played and not member.is_bot
    return not seat.has_left or bool(seat.bankroll.profit) or has_played or member.is_removed


def _row(room: Room, seat: Seat) -> PlayerRow:
    member = room.people[seat.name]
    return PlayerRow(
        name=seat.name.text,
        chips=seat.bankroll.chips,
        profit=seat.bankroll.profit,
        is_bot=member.is_bot,
        is_host=seat.name == room.people.host,
        has_left=seat.has_left,
        is_removed=member.is_removed,
    )
