"""Drills, by a preset's rules or a table's. Progress is kept in the browser's own cookie."""

from dataclasses import dataclass
from itertools import islice

from flask import Blueprint, Response, abort, make_response, render_template, request
from msgspec.structs import replace

from blackjack_core import PRESETS, Move, Rules
from blackjack_core.daily import day_at
from web.config.settings import Settings
from web.http.guards import origins
from web.http.guards.admission import Admission
from web.http.guards.cookies import Cookies
from web.learning.daily import slips_in
from web.learning.practice import RECENT, Progress, game_of, with_answer, with_drill, with_question
from web.learning.question import Question
from web.rooms.fields import choose
from web.runtime.coach import in_a_thread
from web.runtime.grader import Grader
from web.runtime.limits import PRACTICE, Limits
from web.runtime.manager import RoomManager
from web.store.daily import ATTEMPTS_KEPT, DailyStore
from web.views.hint import advice_on
from web.views.verdict import VerdictView

# Mistakes come from the latest rounds of a browser's latest tables.
_TABLES, _ROUNDS, _MISTAKES = 3, 100, 20
# And from its latest attempts at the daily ten.
_ATTEMPTS = 3


@dataclass(frozen=True)
class PracticePages:
    admission: Admission
    cookies: Cookies
    limits: Limits
    settings: Settings
    manager: RoomManager
    grader: Grader
    daily: DailyStore

    def blueprint(self) -> Blueprint:
        pages = Blueprint("practice", __name__)
        for rule in ("/practice", "/practice/<preset>", "/t/<code>/practice"):
            pages.get(rule)(self.show)
            pages.post(rule)(self.answer)
        return pages

    def show(self, preset: str = "casino", code: str | None = None) -> Response:
        rules, progress = self._open(preset, code)
        if "cards" in request.args:
            return self._back(with_drill(progress, rules, Question.from_link(request.args)))
        if not (progress.question or progress.last):
            progress = self._with_question(progress, rules)
        page = render_template(
            "practice.html",
            code=code,
            preset=None if code else preset,
            rules=rules,
            progress=progress,
            recent=RECENT,
            judged=_judged(progress, rules),
        )
        self.cookies.remember_practice(response := make_response(page), progress)
        return response

    def answer(self, preset: str = "casino", code: str | None = None) -> Response:
        """A form counts only for the screen that is open, so a second tap changes nothing."""
        rules, progress = self._open(preset, code)
        command = request.form.get("command", "")
        if command == "next":
            return self._back(None if progress.question else self._with_question(progress, rules))
        move = choose(command, {move.value: move for move in Move})
        if progress.question and request.form.get("question") == progress.asking:
            return self._back(in_a_thread(with_answer, progress, rules, move))
        return self._back(None)

    def _back(self, changed: Progress | None) -> Response:
        response = Response(status=303, headers={"Location": request.script_root + request.path})
        if changed:
            self.cookies.remember_practice(response, changed)
        return response

    def _with_question(self, progress: Progress, rules: Rules) -> Progress:
        mistakes, random = self._from_tables() + self._from_daily(), self.manager.outside.random
        return in_a_thread(with_question, progress, rules, mistakes, random)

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
        return [Question(each.cards, each.up, each.moves) for each in found]

    def _from_daily(self) -> list[Question]:
        since = day_at(self.manager.clock()) - ATTEMPTS_KEPT
        latest = self.daily.attempts_of(self.cookies.browser(), since, _ATTEMPTS)
        return in_a_thread(slips_in, latest)


def _judged(progress: Progress, rules: Rules) -> VerdictView | None:
    if progress.question or not progress.last:
        return None
    asked, move = progress.last
    odds = in_a_thread(asked.odds, rules)
    verdict = in_a_thread(asked.verdict, rules, move)
    advice = advice_on(asked.hand, odds, rules.stakes.minimum)
    return VerdictView(asked.hand, asked.up_card, verdict, advice)
