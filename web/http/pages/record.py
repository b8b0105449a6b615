"""A table's record under its watch link: each game's recap, history and ledger, and each round.

The link gives nothing else. These pages name the table's code only to the table's own people.
"""

from dataclasses import dataclass
from io import BytesIO

import msgspec
from flask import Blueprint, Response, abort, render_template, request, send_file

from web.config.settings import Settings
from web.history.chart import HEIGHT, WIDTH, chart
from web.history.games import GameRecord
from web.history.ledger import ledger_csv
from web.history.recap import awards
from web.history.round_file import RoundFile
from web.http.guards.cookies import Cookies
from web.http.pages.links import site_url
from web.rooms.room import Room
from web.store.history import History
from web.store.rooms import RoomStore
from web.views import past_round, standings

ROUNDS_PER_PAGE = 20
ROUTES = {
    "recap": "/recap",
    "ledger": "/ledger.csv",
    "rounds": "/rounds",
    "one_round": "/rounds/<int:number>",
    "round_file": "/rounds/<int:number>.json",
}


@dataclass(frozen=True)
class Watched:
    """What a watch link leads to: one of a table's games."""

    room: Room
    games: list[GameRecord]
    game: GameRecord

    def game_of(self, round_number: int) -> GameRecord | None:
        return next((game for game in self.games if round_number in game.rounds), None)


@dataclass(frozen=True)
class RecordPages:
    cookies: Cookies
    history: History
    settings: Settings
    store: RoomStore

    def blueprint(self) -> Blueprint:
        pages = Blueprint("record", __name__, url_prefix="/w/<key>/<int:game>")
        for page, rule in ROUTES.items():
            pages.get(rule)(getattr(self, page))
        return pages

    def recap(self, key: str, game: int) -> str:
        watched = self._watch(key, game)
        room, totals = watched.room, self.history.totals(watched.room.code, watched.game)
        results = self.history.results(room.code, watched.game, "number", "name", "profit", "chips")
        bots = {name.text for name, member in room.people.members.items() if member.is_bot}
        names, profits = [each.name for each in totals], (row[:3] for row in results)
        last_chips = {row.name: row.chips for row in results}
        return self._render(
            "recap.html",
            watched,
            standings=(
                standings.of_table(room)
                if game == room.game.number
                else standings.of_past_game(totals, last_chips, bots)
            ),
            totals=totals,
            bots=bots,
            awards=awards([each for each in totals if each.name not in bots]),
            chart=chart(names, profits) if names else None,
            size=(WIDTH, HEIGHT),
        )

    def ledger(self, key: str, game: int) -> Response:
        watched, columns = self._watch(key, game), ("number", "name", "stake", "profit")
        ledger = ledger_csv(self.history.results(watched.room.code, watched.game, *columns))
        return _download(ledger, f"blackjack-ledger-game-{game}.csv", "text/csv")

    def rounds(self, key: str, game: int) -> str:
        watched = self._watch(key, game)
        until, numbers = request.args.get("until", type=int), watched.game.rounds
        last = until if until and until in numbers else watched.game.last_round
        first = max(last - ROUNDS_PER_PAGE + 1, numbers.start)
        newer = watched.game_of(last + 1)
        return self._render(
            "rounds.html",
            watched,
            files=self.history.round_files(watched.room.code, first, last),
            older=(watched.game_of(first - 1), first - 1),
            newer=(newer, newer and min(last + ROUNDS_PER_PAGE, newer.last_round)),
        )

    def one_round(self, key: str, game: int, number: int) -> str:
        watched = self._watch(key, game)
        file = self._file(watched, number)
        return self._render(
            "round.html",
            Watched(watched.room, watched.games, watched.game_of(number) or watched.game),
            file=file,
            view=past_round.round_view(file),
            older=watched.game_of(number - 1),
            newer=watched.game_of(number + 1),
        )

    def round_file(self, key: str, game: int, number: int) -> Response:
        text = msgspec.json.format(msgspec.json.encode(self._file(self._watch(key, game), number)))
        return _download(text + b"\n", f"blackjack-round-{number}.json", "application/json")

    def _watch(self, key: str, number: int) -> Watched:
        room = self.store.load_by_watch_key(key)
        games = self.history.games(room)
        by_number = {game.number: game for game in games}
        if number not in by_number:
            abort(404)
        return Watched(room, games, by_number[number])

    def _file(self, watched: Watched, number: int) -> RoundFile:
        if watched.game_of(number) is None:
            abort(404)
        return self.history.round_files(watched.room.code, number, number)[0]

    def _render(self, template: str, watched: Watched, **context: object) -> str:
        room = watched.room
        return render_template(
            template,
            code=room.code if room.people.belongs(self.cookies.browser()) else None,
            site=site_url(self.settings),
            key=room.watch_key,
            games=watched.games,
            game=watched.game,
            **context,
        )


def _download(content: bytes, name: str, mimetype: str) -> Response:
    return send_file(BytesIO(content), mimetype, as_attachment=True, download_name=name)
