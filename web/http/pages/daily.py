"""The daily ten. Its forms post here, and are answered with frames if the page's script asks."""

from dataclasses import dataclass
from typing import Any

from flask import Blueprint, current_app, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from blackjack_core import Move, Refusal, require
from blackjack_core.daily import FULL_SCORE, HANDS, Attempt, DailyHand, day_at, score_of
from web.config.settings import Settings
from web.http.addresses import Addresses
from web.http.guards import origins
from web.http.guards.cookies import Cookies
from web.http.guards.statuses import status_of
from web.http.pages import errors
from web.http.pages.boards import BoardPages
from web.http.pages.links import origin_for_links
from web.learning.daily import DAY, decision_of, open_attempts, seconds_to_new_hands
from web.rooms.fields import choose
from web.runtime.coach import in_a_thread
from web.runtime.limits import DAILY, NEW_ATTEMPTS, Limits
from web.runtime.manager import RoomManager
from web.runtime.turns import in_turns
from web.store.daily import DailyStore
from web.text.daily import share_text
from web.text.reasons import WebReason
from web.text.refusals import explain
from web.views.daily import frame_of, frames_to, graded
from web.views.frame import Frame
from web.views.rendering import render_part
from web.views.tables import summary_of

_MOVES = {move.value: move for move in Move}


@dataclass(frozen=True)
class DailyPages:
    cookies: Cookies
    limits: Limits
    settings: Settings
    addresses: Addresses
    manager: RoomManager
    store: DailyStore
    boards: BoardPages

    def blueprint(self) -> Blueprint:
        pages = Blueprint("daily", __name__)
        pages.before_request(lambda: self.limits.spend(DAILY, self._sender()))
        pages.errorhandler(Refusal)(_refused)
        pages.get("/daily")(self.show)
        pages.post("/daily")(self.answer)
        return pages

    def show(self) -> str:
        """`day` picks among the open attempts, and `hand` keeps the last one on the felt."""
        attempts = self._open_attempts()
        by_day = {attempt.day.isoformat(): attempt for attempt in attempts}
        by_day["today"] = max(attempts, key=lambda each: each.day)
        attempt = by_day.get(request.args.get("day", ""), attempts[0])
        if attempt.is_finished and request.args.get("hand") != str(HANDS):
            return self._result(attempt)
        return self._felt(attempt)

    def answer(self) -> ResponseReturnValue:
        """A form for cards that are no longer on the felt only brings the page up to date."""
        attempts, quoted = self._open_attempts(), request.form.get("decision")
        before = next((each for each in attempts if str(decision_of(each)) == quoted), None)
        if before is None:
            return self._go_to(attempts[0])
        if before.is_finished:
            return self._go_to(before)
        try:
            after = _after_command(before)
            is_saved = self._save(before, after)
        except Refusal as refusal:
            if _wants_frames():
                raise
            return self._felt(before, explain(refusal)), status_of(refusal)
        if is_saved and _wants_frames():
            return {"frames": _as_sent(self._frame(after), before.hand)}
        return self._go_to(after, hand=HANDS if after.is_finished else None)

    def _open_attempts(self) -> list[Attempt]:
        now = self.manager.clock()
        stored = self.store.attempts_of(self.cookies.browser(), since=day_at(now) - DAY)
        return open_attempts(stored, now)

    def _save(self, before: Attempt, after: Attempt) -> bool:
        require(browser := self.cookies.browser(), WebReason.NO_COOKIE_FOR_DAILY)
        if before == Attempt(before.day):
            self.limits.spend(NEW_ATTEMPTS, self._sender())
        score = in_a_thread(score_of, after).total if after.is_finished else None
        return self.store.save(browser, before, after, score, self.manager.clock())

    def _go_to(self, attempt: Attempt, hand: int | None = None) -> ResponseReturnValue:
        day = None if attempt.day == day_at(self.manager.clock()) else attempt.day
        address = url_for(".show", day=day, hand=hand)
        return {"goTo": address} if _wants_frames() else redirect(address, 303)

    def _frame(self, attempt: Attempt) -> Frame:
        return in_a_thread(frame_of, attempt, day_at(self.manager.clock()))

    def _felt(self, attempt: Attempt, problem: str = "") -> str:
        frame = self._frame(attempt)
        return self._page(
            "daily.html",
            attempt,
            parts={id_: Markup(html) for id_, html in _rendered(frame).items()},
            marks=frame.marks,
            deal=[] if attempt.hand.moves else frames_to(frame, None)[0][1],
            problem=problem,
        )

    def _result(self, attempt: Attempt) -> str:
        now, record = self.manager.clock(), self.store.record_of(g.browser)
        hands = [in_a_thread(graded, hand) for hand in attempt.hands]
        score = score_of(attempt)
        worst = min(hands, key=lambda each: each.score.points)
        link = origin_for_links(self.addresses) + url_for(".show")
        return self._page(
            "daily_result.html",
            attempt,
            hands=hands,
            worst=worst,
            friend=self.boards.friend_at_slip(g.browser, worst.score),
            score=score,
            full_score=FULL_SCORE,
            streak=record.streak_on(day_at(now)),
            best=record.best,
            boards=self.boards.boards_of(g.browser, attempt.day),
            seconds_left=seconds_to_new_hands(now),
            share_text=f"{share_text(attempt.day, score)}\n{link}",
        )

    def _page(self, template: str, attempt: Attempt, **values: object) -> str:
        rooms = in_turns(self.manager.store.rooms_of(g.browser))
        return render_template(
            template,
            day=attempt.day,
            today=day_at(self.manager.clock()),
            tables=[summary_of(room, g.browser) for room in rooms],
            site=origin_for_links(self.addresses),
            **values,
        )

    def _sender(self) -> str:
        return origins.sender(request, self.settings)


def _after_command(attempt: Attempt) -> Attempt:
    command = request.form.get("command", "")
    if command == "next":
        return attempt.with_next_hand()
    return attempt.after(choose(command, _MOVES))


def _wants_frames() -> bool:
    return request.accept_mimetypes.best == "application/json"


def _refused(refusal: Refusal) -> ResponseReturnValue:
    if _wants_frames():
        return {"refusal": explain(refusal)}, status_of(refusal)
    return errors.refused(refusal)


def _rendered(frame: Frame) -> dict[str, str]:
    jinja, parts = current_app.jinja_env, frame.parts.items()
    return {id_: render_part(jinja, id_, part, typed={}, marks={}) for id_, part in parts}


def _as_sent(last: Frame, before: DailyHand) -> list[dict[str, Any]]:
    frames = frames_to(last, before)
    return [{"parts": _rendered(each), "marks": each.marks, "cues": cues} for each, cues in frames]
