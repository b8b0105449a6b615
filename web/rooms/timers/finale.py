"""While a last round's secret bets are turned over, no screen has its cards. So no clock runs, and
no bot or absent player moves."""

from msgspec.structs import replace

from web.rooms.finale import bet_lingers_ms
from web.rooms.outside import Outside
from web.rooms.room import Room
from web.rooms.timers.timer import Timer, Timers

# A slow phone takes about this long to draw each bet, on top of the time for which it shows it.
_DRAWING_MS = 60


def timers(room: Room) -> Timers:
    lingers = bet_lingers_ms(len(room.table.round_in_play.players))
    yield "turn the bets over", Timer(sum(ms + _DRAWING_MS for ms in lingers) / 1000, _see_bets)


def _see_bets(room: Room, _outside: Outside) -> Room:
    return replace(room, bets_seen=room.table.latest_round)
