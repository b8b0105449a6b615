"""What someone is told of the chips that they start with, when a match has begun without them."""

from msgspec import Struct

from blackjack_core import Name, Table
from blackjack_core.commands.seating import chips_on_sitting


class LateStart(Struct, frozen=True):
    chips: int
    # The round in play can still leave someone with fewer.
    may_fall: bool
    # The last round has been dealt.
    is_too_late: bool


def late_start(table: Table, name: Name | None) -> LateStart | None:
    """With no name, for a newcomer."""
    seat = table.seats.by_name.get(name) if name else None
    if not (table.kind.is_latecomer(table, seat) if seat else table.kind.is_racing):
        return None
    is_in_play = table.is_in_play
    return LateStart(chips_on_sitting(table, name), is_in_play, is_in_play and table.is_last_round)
