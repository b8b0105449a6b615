"""The coach's advice, in chips."""

from dataclasses import dataclass

from blackjack_core import Move, Reason, require
from web.rooms.coach import think
from web.rooms.room import Room
from web.text.reasons import WebReason


@dataclass(frozen=True)
class Hint:
    decision: int
    # The best first, each with its expected profit and its bar's share of the longest bar.
    moves: list[tuple[Move, float, float]]
    bust_chance: float | None
    dealer_bust_chance: float | None


def hint_for(room: Room, browser: str) -> Hint:
    require(room.options.hints, WebReason.HINTS_OFF)
    require(browser in room.seated_browsers, Reason.NOT_SEATED)
    name = room.seated_browsers[browser]
    odds, bet = think(room.table, name), room.table.round_in_play.by_name[name].bet.amount
    longest = max(map(abs, odds.values.values())) or 1
    ranked = sorted(odds.values.items(), key=lambda item: -item[1])
    # Whole chips would make every move at One chip look the same.
    moves = [
        (move, round(value * bet, 2 if bet == 1 else None), value / longest)
        for move, value in ranked
    ]
    return Hint(room.decision, moves, odds.bust_chance, odds.dealer_bust_chance)
