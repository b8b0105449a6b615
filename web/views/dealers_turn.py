"""The end of a round card by card, so that no result shows before the card behind it."""

from blackjack_core import Phase, SeenRound
from web.rooms.room import Room
from web.views import felt, game
from web.views.frame import SEAT_IDS, Frame
from web.views.part import NOTHING, Marks, Parts
from web.views.status import StatusView

# Seats can shift as the round ends, so even its first frame must say which is mine.
_SEATING = ("mine", "others", "rows", "columns", "resplit")


def card_by_card(room: Room, round_: SeenRound, settled: Parts) -> list[Frame]:
    """`settled` is the felt as it will be once the chips have moved."""
    table, still = room.table, unpaid_seats(room, round_, settled)
    # A dealer who peeks at a blackjack does not play, and to say so would give it away.
    still["status"] = NOTHING if round_.is_cut_short else StatusView("dealer")
    # A round can end at its deal, which must look like any other deal.
    still |= dict.fromkeys(("controls", "lobby", "side-circles", "outcome"), NOTHING)
    still["notice"] = game.LAST_ROUND if table.game.result else NOTHING
    marks: Marks = {
        "phase": Phase.PLAYING.value,
        "round": round_.number,
        "game": table.kind.name,
        "twist": round_.twist.text,
        "announcing": "no",
        "deciding": "",
        "dock": "free" if len(table.occupied) > 1 and not round_.is_cut_short else "busy",
        **dict.fromkeys(("swept", "result", "called", "podium"), "no"),
    }
    first, *drawn = felt.dealer_by_card(round_)
    if round_.twist.shows_hole_card:
        first = drawn.pop(0)
    return [Frame({**still, "dealer": first}, marks), *(Frame({"dealer": at}, {}) for at in drawn)]


def unpaid_seats(room: Room, round_: SeenRound, settled: Parts) -> Parts:
    """With the cards that `round_` shows, and the chips and places of before its result."""
    seats = {id_: settled[id_] for id_ in SEAT_IDS}
    for id_, seat in zip(SEAT_IDS, room.table.occupied, strict=False):
        played, was_leading = round_.players.get(seat.name), room.places_at_deal.get(seat.name) == 1
        seats[id_] = felt.before_payout(seats[id_], played, round_.rules, was_leading)
    return seats


def for_the_page_of(last: Frame, frame: Frame) -> Frame:
    """`frame` with only what belongs on the page that will go on to show `last`."""
    parts = {id_: part for id_, part in frame.parts.items() if id_ in last.parts}
    seating = {mark: last.marks[mark] for mark in _SEATING if mark in last.marks}
    if last.marks.get("viewer") == "watcher":  # They may be typing their name.
        parts.pop("controls", None)
        seating["dock"] = last.marks["dock"]
    return Frame(parts, frame.marks | seating, frame.linger_ms)
