"""Notices a failed network before it costs the players of a match their hands.

Heartbeats can take 20 seconds to tell. So when a clock is about to run out, the table's pages are
asked whether they are there, and if most do not answer, the match pauses.
"""

from flask_socketio import SocketIO

from web.live.screens import Screens
from web.live.transport import hang_up, probe
from web.rooms.room import Room
from web.rooms.skipping import turn_clock_key
from web.rooms.timers.between_rounds import deal_clock_key
from web.runtime.manager import Clock
from web.runtime.roll_call import RollCall

CHECK_SECONDS = 0.5
_AHEAD_SECONDS = 4
_SILENCE_SECONDS = 2


class Outages:
    def __init__(self, roll_call: RollCall, screens: Screens, socketio: SocketIO, clock: Clock):
        self._roll_call = roll_call
        self._screens = screens
        self._socketio = socketio
        self._clock = clock

    def check(self) -> None:
        soon = self._clock() + _AHEAD_SECONDS
        for room in self._roll_call.rooms():
            if room.table.kind.is_racing and _has_clock_ending(room, by=soon):
                self._ask_pages(room)

    def _ask_pages(self, room: Room) -> None:
        screens = self._screens.at(room.code)
        silent = [each for each in screens if probe(self._socketio, each.sid) > _SILENCE_SECONDS]
        answering = {each.browser for each in screens if each not in silent}
        if self._roll_call.pause_for(room, {each.browser for each in silent} - answering):
            for screen in silent:  # A page that is alive after all connects again, and is back.
                hang_up(self._socketio, screen.sid)


def _has_clock_ending(room: Room, by: float) -> bool:
    keys = (deal_clock_key(room), *map(turn_clock_key, room.table.decisions.values()))
    return any(room.deadlines[key].at <= by for key in keys if key in room.deadlines)
