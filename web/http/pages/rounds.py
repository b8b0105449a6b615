"""A game round by round: its history and ledger, and each round's page and file."""

from dataclasses import dataclass
from io import BytesIO

import msgspec
from flask import Blueprint, Response, abort, request, send_file

from web.history.ledger import ledger_csv
from web.history.round_file import RoundFile
from web.http.pages.watching import Watched, Watching
from web.store.history import History
from web.views import past_round

ROUNDS_PER_PAGE = 20
ROUTES = {
    "ledger": "/ledger.csv",
    "rounds": "/rounds",
    "one_round": "/rounds/<int:number>",
    "round_file": "/rounds/<int:number>.json",
}


@dataclass(frozen=True)
class RoundPages:
    history: History
    watching: Watching

    def add_to(self, pages: Blueprint) -> None:
        for page, rule in ROUTES.items():
            pages.get(rule)(getattr(self, page))

    def ledger(self, key: str, game: int) -> Response:
        watched, columns = self.watching.open(key, game), ("number", "name", "stake", "profit")
        ledger = ledger_csv(self.history.results(watched.room.code, watched.game, *columns))
        return _download(ledger, f"blackjack-ledger-game-{game}.csv", "text/csv")

    def rounds(self, key: str, game: int) -> str:
        watched = self.watching.open(key, game)
        until, numbers = request.args.get("until", type=int), watched.game.rounds
        last = until if until and until in numbers else watched.game.last_round
        first = max(last - ROUNDS_PER_PAGE + 1, numbers.start)
        newer = watched.game_of(last + 1)
        return self.watching.render(
            "rounds.html",
            watched,
            files=self.history.round_files(watched.room.code, first, last),
            older=(watched.game_of(first - 1), first - 1),
            newer=(newer, newer and min(last + ROUNDS_PER_PAGE, newer.last_round)),
        )

    def one_round(self, key: str, game: int, number: int) -> str:
        watched = self.watching.open(key, game)
        file = self._file(watched, number)
        return self.watching.render(
            "round.html",
            Watched(watched.room, watched.games, watched.game_of(number) or watched.game),
            file=file,
            view=past_round.round_view(file),
            older=watched.game_of(number - 1),
            newer=watched.game_of(number + 1),
        )

    def round_file(self, key: str, game: int, number: int) -> Response:
        text = msgspec.json.format(
            msgspec.json.encode(self._file(self.watching.open(key, game), number))
        )
        return _download(text + b"\n", f"blackjack-round-{number}.json", "application/json")

    def _file(self, watched: Watched, number: int) -> RoundFile:
        if watched.game_of(number) is None:
            abort(404)
        return self.history.round_files(watched.room.code, number, number)[0]


def _download(content: bytes, name: str, mimetype: str) -> Response:
    return send_file(BytesIO(content), mimetype, as_attachment=True, download_name=name)
