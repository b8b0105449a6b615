"""What the podium offers to whoever can start the next game."""

from blackjack_core import Name
from web.rooms.actions.rematch import swaps
from web.rooms.room import Room
from web.views.part import Part


class RematchView(Part, frozen=True):
    # How many would be rotated in, and whether this viewer would give way to one of them.
    coming: int
    costs_my_seat: bool
    # How many in line would be passed over, because their page is not showing.
    away: int


def rematch_view(room: Room, me: Name) -> RematchView:
    swapped = swaps(room)
    away = [name for name in room.door.waiting if not room.people[name].is_connected]
    return RematchView(len(swapped), me in swapped.values(), len(away))
