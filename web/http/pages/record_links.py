"""The ways from a table to its record. Each redirects to its watch link, which is safe to share."""

from dataclasses import dataclass

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from web.http.guards.admission import Admission
from web.http.pages import recap, results, rounds, seasons
from web.store.history import History


@dataclass(frozen=True)
class RecordLinks:
    admission: Admission
    history: History

    def blueprint(self) -> Blueprint:
        pages = Blueprint("to_record", __name__, url_prefix="/t/<code>")
        for page, rule in (recap.ROUTES | results.ROUTES | rounds.ROUTES | seasons.ROUTES).items():
            pages.add_url_rule(rule, page, self.forward)
        return pages

    def forward(self, code: str, number: int | None = None) -> ResponseReturnValue:
        """To the game that has the round asked for, or else to the latest that has any."""
        room, until = self.admission.admit(code), request.args.get("until", type=int)
        games, wanted = self.history.games(room), until if number is None else number
        game = next((each for each in games if wanted and wanted in each.rounds), games[-1])
        if number is not None and number not in game.rounds:
            abort(404)
        page = f"pages.record.{str(request.endpoint).rpartition('.')[2]}"
        path = url_for(page, key=room.watch_key, game=game.number, number=number, until=until)
        return redirect(path)
