"""The guided hands. The address holds all of their state, so no table waits on them."""

from dataclasses import dataclass

from flask import Blueprint, Response, abort, make_response, render_template, request

from blackjack_core import Move, Refusal
from web.config.settings import Settings
from web.http.guards import origins
from web.http.guards.admission import Admission
from web.http.guards.cookies import Cookies
from web.learning.lessons import LEARNER, LESSONS
from web.runtime.coach import odds_for
from web.runtime.limits import PRACTICE, Limits
from web.views import felt
from web.views.hint import advice_in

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
        return pages

    def show(self, code: str | None = None, number: int = 1, moves: str = "") -> Response:
        self.limits.spend(PRACTICE, origins.sender(request, self.settings))
        try:
            lesson = dict(enumerate(LESSONS, 1))[number]
            table = lesson.after(_MOVES[letter] for letter in moves)
        except (KeyError, Refusal):
            abort(404)
        seen = table.round_seen_by(LEARNER)
        assert seen
        page = render_template(
            "lesson.html",
            code=code and self.admission.admit(code).code,
            lesson=lesson,
            number=number,
            count=len(LESSONS),
            moves=moves,
            letters=_MOVES,
            dealer=felt.dealer_view(seen, table.seats),
            hand=felt.hand_views(seen.players[LEARNER], seen.dealer.total)[0],
            advice=None if seen.settlement else advice_in(seen, odds_for(seen)),
        )
        self.cookies.remember_guided(response := make_response(page))
        return response
