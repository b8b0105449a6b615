"""A table's seasons, and the host's forms on their page."""

from dataclasses import dataclass

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from blackjack_core import require
from web.history.season import season_of
from web.http.pages.watching import Watching
from web.rooms.actions import may
from web.runtime.manager import RoomManager
from web.text.reasons import WebReason

ROUTES = {"season": "/season"}
_COMMANDS = ("strike", "new-season")


@dataclass(frozen=True)
class SeasonPages:
    manager: RoomManager
    watching: Watching

    def add_to(self, pages: Blueprint) -> None:
        for rule in (ROUTES["season"], "/season/<int:number>"):
            pages.get(rule)(self.season)
            pages.post(rule)(self.change_season)

    def season(self, key: str, game: int, number: int | None = None) -> str:
        watched = self.watching.open(key, game)
        room, seasons = watched.room, watched.room.seasons
        if number is not None and not 1 <= number <= seasons.current:
            abort(404)
        return self.watching.render(
            "season.html",
            watched,
            season=season_of(watched.games, seasons, number or seasons.current),
            seasons=seasons,
            is_host=may(room.role_of(self.watching.cookies.browser()), "strike"),
        )

    def change_season(self, key: str, game: int, number: int | None = None) -> ResponseReturnValue:
        """The link gives no seat, so it takes no command but these."""
        room, command = self.watching.open(key, game).room, request.form.get("command")
        require(command in _COMMANDS, WebReason.BAD_REQUEST)
        self.manager.act(room.code, self.watching.cookies.known_browser(), request.form.to_dict())
        shown = number if command == "strike" else None
        return redirect(url_for(".season", key=key, game=game, number=shown), 303)
