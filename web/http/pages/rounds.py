"""A game round by round: its history and ledger, and each round's page and file."""

from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO

import msgspec
from flask import Blueprint, Response, abort, current_app, request, send_file
from msgspec.structs import replace

from web.history.games import GameRecord
from web.history.ledger import Entry, ledger_csv
from web.history.round_file import RoundFile
from web.http.pages.watching import Watched, Watching
from web.runtime.turns import in_turns
from web.store.grades import GradeStore
from web.store.history import History, in_batches
from web.views import past_round
from web.views.twist_templates import twist_template

ROUNDS_PER_PAGE = 20
_MOST_MISTAKES = 20
ROUTES = {
    "ledger": "/ledger.csv",
    "rounds": "/rounds",
    "all_rounds": "/rounds.json",
    "one_round": "/rounds/<int:number>",
    "round_file": "/rounds/<int:number>.json",
}


@dataclass(frozen=True)
class RoundPages:
    history: History
    grades: GradeStore
    watching: Watching

    def add_to(self, pages: Blueprint) -> None:
        for page, rule in ROUTES.items():
            pages.get(rule)(getattr(self, page))

    def ledger(self, key: str, game: int) -> Response:
        watched = self.watching.open(key, game)
        rows = self.history.results(watched.room.code, watched.game, *Entry._fields)
        of_game = watched.game.round_of_game
        entries = [Entry(of_game(number), *rest) for number, *rest in in_turns(rows)]
        has_side_bets = any(each.side_stake for each in entries)
        twist_title = _twist_title if any(each.twist for each in entries) else None
        ledger = ledger_csv(in_turns(entries), has_side_bets, twist_title)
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

    def all_rounds(self, key: str, game: int) -> Response:
        """A list of the game's round files, read and sent a few at a time."""
        watched = self.watching.open(key, game)
        code, numbers = watched.room.code, watched.game.rounds

        def pieces() -> Iterator[str]:
            yield "["
            for batch in in_turns(in_batches(numbers)):
                files = reversed(self.history.round_files(code, batch[0], batch[-1]))
                texts = [_for_download(file, watched.game).decode() for file in files]
                yield ("" if batch.start == numbers.start else ",\n") + ",\n".join(texts)
            yield "]\n"

        attachment = f"attachment; filename=blackjack-game-{game}.json"
        return Response(
            pieces(), mimetype="application/json", headers={"Content-Disposition": attachment}
        )

    def one_round(self, key: str, game: int, number: int) -> str:
        watched = self.watching.open(key, game)
        file, me = self._file(watched, number), self.watching.reader_of(watched.room)
        its_game = watched.game_of(number) or abort(404)
        return self.watching.render(
            "round.html",
            Watched(watched.room, watched.games, its_game),
            file=file,
            file_name=_file_name(its_game, number),
            me=me,
            mistakes=self.grades.costliest(
                watched.room.code, me, range(number, number + 1), _MOST_MISTAKES
            ),
            view=past_round.round_view(file),
            older=watched.game_of(number - 1),
            newer=watched.game_of(number + 1),
        )

    def round_file(self, key: str, game: int, number: int) -> Response:
        watched = self.watching.open(key, game)
        its_game = watched.game_of(number) or abort(404)
        text = msgspec.json.format(_for_download(self._file(watched, number), its_game))
        return _download(text + b"\n", _file_name(its_game, number), "application/json")

    def _file(self, watched: Watched, number: int) -> RoundFile:
        if watched.game_of(number) is None:
            abort(404)
        return self.history.round_files(watched.room.code, number, number)[0]


def _twist_title(twist: str) -> str:
    return str(twist_template(current_app.jinja_env, twist).title().striptags())


def _for_download(file: RoundFile, game: GameRecord) -> bytes:
    """From a table's second game on, it also has the number that the round's page shows."""
    if game.first_round > 1:
        file = replace(file, round_of_game=game.round_of_game(file.round))
    return msgspec.json.encode(file)


def _file_name(game: GameRecord, number: int) -> str:
    of_game = f"game-{game.number}-" if game.number > 1 else ""
    return f"blackjack-{of_game}round-{game.round_of_game(number)}.json"


def _download(content: bytes, name: str, mimetype: str) -> Response:
    return send_file(BytesIO(content), mimetype, as_attachment=True, download_name=name)
