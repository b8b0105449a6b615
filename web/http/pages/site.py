"""Puts the pages on the app, behind what every visit goes through."""

from collections.abc import Iterable
from dataclasses import dataclass

from flask import Blueprint, Flask, Response, request, url_for

from blackjack_core import require
from web.config.settings import Settings
from web.http.guards import origins
from web.http.guards.cookies import Cookies, language
from web.http.guards.headers import add_headers
from web.http.pages import errors
from web.text.i18n import LANGUAGES, current_language
from web.text.reasons import WebReason


@dataclass(frozen=True)
class Site:
    cookies: Cookies
    settings: Settings

    def register(self, app: Flask, blueprints: Iterable[Blueprint]) -> None:
        pages = Blueprint("pages", __name__)
        pages.before_request(self._receive)
        for blueprint in blueprints:
            pages.register_blueprint(blueprint)
        app.register_blueprint(pages)
        app.register_blueprint(errors.blueprint)
        app.before_request(_choose_language)
        app.after_request(self.cookies.remember_browser)
        app.after_request(add_headers)

    def _receive(self) -> Response | None:
        # The origin comes first: another site's POST has no cookie, and must not get a new one.
        if request.method == "POST":
            require(origins.is_from_our_pages(request, self.settings), WebReason.OTHER_ORIGIN)
        self.cookies.identify()
        chosen = request.args.get("lang")
        if chosen not in LANGUAGES:
            return None
        same_page = url_for(str(request.endpoint), **request.view_args or {})
        response = Response(status=303, headers={"Location": same_page})
        self.cookies.remember_language(response, chosen)
        return response


def _choose_language() -> None:
    current_language.set(language())
