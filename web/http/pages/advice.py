"""What the odds have to say at a table: hints, the coach, the chart and the house's edge."""

from dataclasses import dataclass

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from blackjack_core import CLASSIC, Name, Reason, Refusal, require
from blackjack_core.odds import chart_move_in
from blackjack_core.odds.chart import UP_CARDS
from blackjack_core.odds.verdict import finer_than
from web.config.settings import Settings
from web.http.guards import origins
from web.http.guards.admission import Admission
from web.http.guards.cookies import Cookies
from web.rooms.people import Role
from web.rooms.room import Room
from web.rooms.rules_form import read_rules
from web.runtime.coach import WholeGames, in_a_thread, judged, last_move, odds_for
from web.runtime.limits import COMMANDS, Limits
from web.text.advice import finer_point
from web.text.game import edge_words
from web.text.reasons import WebReason
from web.text.refusals import explain
from web.views.hint import advice_in
from web.views.learning import move_to_coach
from web.views.viewer import Viewer


@dataclass(frozen=True)
class AdvicePages:
    """None of these changes anything, so nobody else hears of them."""

    admission: Admission
    cookies: Cookies
    limits: Limits
    settings: Settings
    whole_games: WholeGames

    def blueprint(self) -> Blueprint:
        pages = Blueprint("advice", __name__)
        pages.get("/t/<code>/rules")(self.how_to_play)
        pages.get("/t/<code>/hint")(self.hint)
        pages.get("/t/<code>/coach")(self.coach)
        pages.get("/t/<code>/chart")(self.chart)
        pages.get("/edge")(self.edge)
        return pages

    def how_to_play(self, code: str) -> str:
        room = self.admission.admit(code)
        return render_template(
            "how_to_play.html", code=room.code, rules=room.table.rules, has_hints=room.options.hints
        )

    def hint(self, code: str) -> str:
        room = self.admission.admit(code)
        try:
            name = self._asker(room)
            require(room.gives_hints, WebReason.NO_HINTS_IN_A_TWIST)
            require(name in room.table.waiting_for, Reason.NOT_YOUR_TURN)
        except Refusal as refusal:
            return render_template("parts/hint.html", advice=None, problem=explain(refusal))
        seen = room.table.round_in_play.seen_by(name)
        chart, advice = in_a_thread(chart_move_in, seen), advice_in(seen, odds_for(seen))
        hand, finer = seen.players[name].player.hand_in_turn, finer_than(chart, advice.odds)
        return render_template(
            "parts/hint.html",
            advice=advice,
            finer_point=finer and finer_point(hand, chart, finer, at_table=True),
            decision=seen.open_decision.id,
        )

    def coach(self, code: str) -> ResponseReturnValue:
        """A word on my latest move if much was at stake in it, and otherwise nothing."""
        room = self.admission.admit(code)
        name = self._asker(room)
        coached = move_to_coach(room, Viewer.of(room, self.cookies.browser()))
        if room.table.round and coached:
            view = judged(*last_move(room.table.round, name))
            if view.is_worth_a_word:
                return render_template("parts/coach.html", view=view, coached=coached)
        return "", 204

    def chart(self, code: str) -> str:
        room = self.admission.admit(code)
        if not room.options.hints:
            is_host = room.role_of(self.cookies.browser()) is Role.HOST
            return render_template("chart_off.html", code=room.code, is_host=is_host)
        rules, sender = room.table.rules, origins.sender(request, self.settings)
        return render_template(
            "chart.html",
            code=room.code,
            rules=rules,
            chart=self.whole_games.chart(rules, sender),
            edge=self.whole_games.edge(rules, sender),
            side_bets=self.whole_games.side_bet_edges(rules, sender),
            up_cards=UP_CARDS,
        )

    def edge(self) -> Response:
        """One line for a form of house rules: their edge, or why they cannot go together."""
        try:
            rules = read_rules(request.args, CLASSIC)
        except Refusal as refusal:
            return Response(explain(refusal), mimetype="text/plain")
        words = edge_words(self.whole_games.edge(rules, origins.sender(request, self.settings)))
        return Response(words, mimetype="text/plain")

    def _asker(self, room: Room) -> Name:
        browser = self.cookies.browser()
        self.limits.spend(COMMANDS, browser)
        require(room.options.hints, WebReason.HINTS_OFF)
        require(browser in room.seated_browsers, Reason.NOT_SEATED)
        return room.seated_browsers[browser]
