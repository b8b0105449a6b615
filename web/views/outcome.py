"""What a round came to for one player, beside their cards."""

from blackjack_core import Name
from web.rooms.room import Room
from web.views.felt import SeatView
from web.views.part import NOTHING, Part
from web.views.race import places_gained


class OutcomeView(Part, frozen=True):
    seat: SeatView
    place: int
    places_gained: int


def outcome_view(room: Room, me: Name, seat: Part) -> Part:
    if not isinstance(seat, SeatView) or seat.net is None:
        return NOTHING
    return OutcomeView(seat, room.table.places.get(me, 0), places_gained(room, me))
