"""The guided hands. The address holds all of their state, so no table waits on them."""

from dataclasses import dataclass

from flask import Blueprint, Response, abort, make_response, render_template, request, url_for

from blackjack_core import Move, Refusal, Round, Table
from blackjack_core.review import moves_made
from web.config.settings import Settings
from web.http.guards import origins
from web.http.guards.admission import Admission
from web.http.guards.cookies import Cookies
from web.learning.lessons import LEARNER, LESSONS, Lesson
from web.rooms.fields import choose
from web.runtime.coach import judged, odds_for
from web.runtime.limits import PRACTICE, Limits
from web.views import felt
from web.views.hint import advice_in
from web.views.verdict import VerdictView

_MOVES = {"h": Move.HIT, "s": Move.STAND}


@dataclass(frozen=True)
class LessonPages:
    admission: Admission
    cookies: Cookies
    limits: Limits
    settings: Settings

    def blueprint(self) -> Blueprint:
        pages = Blueprint("lessons", __name__)
        for start in ("/learn", "/t/<code>/learn"):
            for rest in ("", "/<int:number>", "/<int:number>/<moves>"):
                pages.get(start + rest)(self.show)
                pages.post(start + rest)(self.answer)
        return pages

    def show(self, code: str | None = None, number: int = 1, moves: str = "") -> Response:
        lesson, table = self._open(number, moves)
        room, seen = self.admission.admit(code) if code else None, table.round_seen_by(LEARNER)
        assert seen
        assert table.round
        page = render_template(
            "lesson.html",
            code=room and room.code,
            has_hints=room is None or room.options.hints,
            lesson=lesson,
            number=number,
            count=len(LESSONS),
            moves=moves,
            rules=table.rules,
            dealer=felt.dealer_view(seen, table.seats),
            hand=felt.hand_views(seen.players[LEARNER], seen.dealer.total)[0],
            advice=None if seen.settlement else advice_in(seen, odds_for(seen)),
            slip=_first_slip(table.round) if seen.settlement else None,
        )
        self.cookies.remember_guided(response := make_response(page))
        return response

    def answer(self, code: str | None = None, number: int = 1, moves: str = "") -> Response:
        letters = {move.value: letter for letter, move in _MOVES.items()}
        moves += choose(request.form.get("command", ""), letters)
        onward = url_for(".show", code=code, number=number, moves=moves)
        return Response(status=303, headers={"Location": onward})

    def _open(self, number: int, moves: str) -> tuple[Lesson, Table]:
        self.limits.spend(PRACTICE, origins.sender(request, self.settings))
        try:
            lesson = dict(enumerate(LESSONS, 1))[number]
            return lesson, lesson.after(_MOVES[letter] for letter in moves)
        except (KeyError, Refusal):
            abort(404)


def _first_slip(round_: Round) -> VerdictView | None:
    views = (judged(before, each.move, odds_for(before)) for before, each in moves_made(round_))
    return next((view for view in views if not view.verdict.is_right), None)
