"""What a round came to for one player, beside their cards."""

from blackjack_core.twists import Twist
from web.views.felt import SeatView
from web.views.part import NOTHING, Part


class OutcomeView(Part, frozen=True):
    seat: SeatView
    twist: str
    twist_profit: int
    place: int
    places_gained: int


def outcome_view(seat: Part, twist: Twist, place: int = 0, places_gained: int = 0) -> Part:
    if not isinstance(seat, SeatView) or seat.net is None:
        return NOTHING
    # A twist's round has no other bets, so whatever the hands did not make is the twist's.
    of_hands = sum(hand.result.profit for hand in seat.hands if hand.result)
    return OutcomeView(seat, twist.text, seat.net - of_hands if twist else 0, place, places_gained)
