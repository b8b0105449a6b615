"""What the pages under a watch link share. They name the table's code only to its own people."""

from dataclasses import dataclass

from flask import Blueprint, abort, request, stream_template, url_for

from web.history.games import GameRecord
from web.http.addresses import Addresses
from web.http.guards import origins
from web.http.guards.cookies import Cookies
from web.http.pages.links import origin_for_links
from web.rooms.room import Room
from web.runtime.limits import RECORD, Limits
from web.runtime.turns import in_turns
from web.store.history import History
from web.store.rooms import RoomStore
from web.views.standings import looks_by_name


@dataclass(frozen=True)
class Watched:
    """What a watch link leads to: one of a table's games."""

    room: Room
    games: list[GameRecord]
    game: GameRecord

    @property
    def is_current(self) -> bool:
        return self.game.number == self.room.table.game.number

    def game_of(self, round_number: int) -> GameRecord | None:
        return next((game for game in self.games if round_number in game.rounds), None)


@dataclass(frozen=True)
class Watching:
    cookies: Cookies
    history: History
    addresses: Addresses
    store: RoomStore
    limits: Limits

    @staticmethod
    def blueprint() -> Blueprint:
        return Blueprint("record", __name__, url_prefix="/w/<key>/<int:game>")

    def open(self, key: str, number: int) -> Watched:
        self.limits.spend(RECORD, origins.sender(request, self.addresses.settings))
        room = self.store.load_by_watch_key(key)
        games = self.history.games(room)
        by_number = {game.number: game for game in games}
        if number not in by_number:
            abort(404)
        return Watched(room, games, by_number[number])

    def reader_of(self, room: Room) -> str:
        """The name that this browser has at the table, if any."""
        return str(room.people.names_by_browser.get(self.cookies.browser(), ""))

    def link(self, watched: Watched, page: str) -> str:
        path = url_for(f".{page}", key=watched.room.watch_key, game=watched.game.number)
        return origin_for_links(self.addresses) + path

    def render(self, template: str, watched: Watched, **context: object) -> str:
        room = watched.room
        pieces = stream_template(
            template,
            code=room.code if room.people.belongs(self.cookies.browser()) else None,
            site=origin_for_links(self.addresses),
            preview=self.link(watched, "picture") if watched.game.places else None,
            key=room.watch_key,
            title=room.options.title,
            looks=looks_by_name(room),
            games=watched.games,
            game=watched.game,
            current_game=room.table.game.number,
            **context,
        )
        return "".join(in_turns(pieces))
