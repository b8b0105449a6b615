"""Drills, by a preset's rules or a table's. Progress is kept in the browser's own cookie."""

from dataclasses import dataclass
from itertools import islice

from flask import Blueprint, Response, abort, make_response, render_template, request
from msgspec.structs import replace

from blackjack_core import PRESETS, Move, Rules
from blackjack_core.odds.position import REAL_MISTAKE, TIE
from blackjack_core.plays import PLAYS
from web.config.settings import Settings
from web.http.guards import origins
from web.http.guards.admission import Admission
from web.http.guards.cookies import Cookies
from web.learning.practice import RECENT, Progress, Question, game_of, with_answer, with_question
from web.rooms.fields import choose
from web.runtime.coach import in_a_thread
from web.runtime.grader import Grader
from web.runtime.limits import PRACTICE, Limits
from web.runtime.manager import RoomManager
from web.views.hint import advice_on

# Mistakes come from the latest rounds of a browser's latest tables.
_TABLES, _ROUNDS, _MISTAKES = 3, 100, 20


@dataclass(frozen=True)
class PracticePages:
    admission: Admission
    cookies: Cookies
    limits: Limits
    settings: Settings
    manager: RoomManager
    grader: Grader

    def blueprint(self) -> Blueprint:
        pages = Blueprint("practice", __name__)
        for rule in ("/practice", "/practice/<preset>", "/t/<code>/practice"):
            pages.get(rule)(self.show)
            pages.post(rule)(self.answer)
        return pages

    def show(self, preset: str = "casino", code: str | None = None) -> Response:
        rules, progress = self._open(preset, code)
        if progress.question is None:
            mistakes, random = self._from_tables(), self.manager.outside.random
            progress = in_a_thread(with_question, progress, rules, mistakes, random)
        assert progress.question
        page = render_template(
            "practice.html",
            code=code,
            preset=None if code else preset,
            rules=rules,
            progress=progress,
            position=progress.question.position(rules),
            recent=RECENT,
            **_verdict(progress, rules),
        )
        self.cookies.remember_practice(response := make_response(page), progress)
        return response

    def answer(self, preset: str = "casino", code: str | None = None) -> Response:
        """It counts only for the question that is open, so a second tap changes nothing."""
        rules, progress = self._open(preset, code)
        move = choose(request.form.get("move", ""), {move.value: move for move in Move})
        response = Response(status=303, headers={"Location": request.script_root + request.path})
        if progress.question and request.form.get("question") == progress.asking:
            self.cookies.remember_practice(
                response, in_a_thread(with_answer, progress, rules, move)
            )
        return response

    def _open(self, preset: str, code: str | None) -> tuple[Rules, Progress]:
        """A question belongs to the rules that it was dealt under."""
        self.limits.spend(PRACTICE, origins.sender(request, self.settings))
        rules = (
            self.admission.admit(code).table.rules if code else PRESETS.get(preset) or abort(404)
        )
        progress, game = self.cookies.practice(), game_of(rules)
        if progress.game != game:
            progress = replace(progress, game=game, question=None, last=None)
        return rules, progress

    def _from_tables(self) -> list[Question]:
        browser, found = self.cookies.browser(), []
        for room in islice(self.manager.store.rooms_of(browser), _TABLES):
            played, name = room.table.rounds_played, room.people.names_by_browser[browser]
            self.grader.catch_up(room.code, range(played - _ROUNDS + 1, played + 1))
            found += self.grader.store.latest(room.code, name.text, _MISTAKES)
        # Practice deals from a full shoe, where the usual move is right and nobody insures.
        drilled = (
            each for each in found if not (each.was_usual or PLAYS[each.made].answers_insurance)
        )
        return [Question(each.cards, each.up) for each in drilled]


def _verdict(progress: Progress, rules: Rules) -> dict[str, object]:
    if progress.last is None:
        return {"verdict": None}
    question, move = progress.last
    position = question.position(rules)
    odds = in_a_thread(position.odds)
    cost = odds.cost_of(move)
    return {
        "verdict": "right" if cost < TIE else "close" if cost < REAL_MISTAKE else "wrong",
        "asked": position,
        "made": move,
        "advice": advice_on(position.hand, odds, rules.stakes.minimum),
    }
