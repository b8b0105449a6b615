"""A table's board for the daily ten. Only its own people see it, so it is under no watch link."""

from dataclasses import dataclass
from datetime import date, timedelta

from flask import Blueprint, abort, render_template, request

from blackjack_core import require
from blackjack_core.daily import HandScore, day_at, monday_of
from web.config.settings import Settings
from web.history.board import Board, Entry, FriendsMove, board_of, friends_moves, hands_compared
from web.http.guards import origins
from web.http.guards.admission import Admission
from web.http.guards.cookies import Cookies
from web.rooms.room import Room
from web.runtime.coach import in_a_thread
from web.runtime.limits import RECORD, Limits
from web.runtime.manager import RoomManager
from web.runtime.turns import in_turns
from web.store.boards import BoardStore
from web.store.daily import DailyStore
from web.text.reasons import WebReason


@dataclass(frozen=True)
class BoardPages:
    admission: Admission
    cookies: Cookies
    limits: Limits
    settings: Settings
    manager: RoomManager
    store: BoardStore
    daily: DailyStore

    def blueprint(self) -> Blueprint:
        pages = Blueprint("boards", __name__, url_prefix="/t/<code>/board")
        pages.get("")(self.show)
        pages.get("/<day>")(self.show)
        return pages

    def show(self, code: str, day: str | None = None) -> str:
        """Today's, or yesterday's, which others may have finished while I slept."""
        self.limits.spend(RECORD, origins.sender(request, self.settings))
        room, browser = self.admission.admit(code), self.cookies.browser()
        require(room.people.belongs(browser), WebReason.NOT_YOUR_BOARD)
        today = day_at(self.manager.clock())
        days = {str(each): each for each in (today, today - timedelta(days=1))}
        shown = days.get(day or str(today)) or abort(404)
        week, mine = self._week(room, shown), self.daily.attempts_of(browser, shown)
        has_finished = any(each.day == shown and each.is_finished for each in mine)
        return render_template(
            "board.html",
            code=room.code,
            day=shown,
            monday=monday_of(shown),
            days=list(days.values()),
            board=board_of(room, week, shown, browser),
            hands=in_a_thread(hands_compared, room, week, shown) if has_finished else None,
        )

    def boards_of(self, browser: str, day: date) -> list[Board]:
        rooms = in_turns(self.manager.store.rooms_knowing(browser))
        return [board_of(room, self._week(room, day), day, browser) for room in rooms]

    def friend_at_slip(self, browser: str, score: HandScore) -> FriendsMove | None:
        """One friend from any of my tables, and for choice one who found the chart's move."""
        if score.slip is None:
            return None
        day, chart = score.hand.day, score.slip.verdict.chart
        moves = [
            move
            for room in in_turns(self.manager.store.rooms_knowing(browser))
            for move in friends_moves(room, self.store.entries(room, day, day), score, browser)
        ]
        return min(moves, key=lambda each: each.move is not chart, default=None)

    def _week(self, room: Room, day: date) -> list[Entry]:
        return self.store.entries(room, monday_of(day), day)
