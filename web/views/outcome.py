"""What a round came to for one player, beside their cards."""

from blackjack_core import Name, SeenRound
from web.views.felt import SeatView
from web.views.part import NOTHING, Part


class OutcomeView(Part, frozen=True):
    seat: SeatView
    twist: str
    twist_profit: int
    place: int
    places_gained: int


def outcome_view(
    seat: Part, round_: SeenRound, me: Name, place: int = 0, places_gained: int = 0
) -> Part:
    result = round_.settlement.players.get(me) if round_.settlement else None
    if not (result and isinstance(seat, SeatView)):
        return NOTHING
    return OutcomeView(seat, round_.twist.text, result.twist_profit, place, places_gained)
