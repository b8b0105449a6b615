"""The pages. Every form on them works as a plain POST."""

from flask import Blueprint, Flask, Response, request, url_for

from blackjack_core import require
from web.http.guards import cookies, origins
from web.http.guards.headers import add_headers
from web.http.pages import devices, errors, home, operations, record, table
from web.services import services
from web.text.i18n import LANGUAGES, current_language
from web.text.reasons import WebReason


def register(app: Flask) -> None:
    pages = Blueprint("pages", __name__)
    pages.before_request(_receive)
    for module in (home, table, devices, record):
        pages.register_blueprint(module.blueprint)
    app.register_blueprint(pages)
    app.register_blueprint(operations.blueprint)
    app.register_blueprint(errors.blueprint)
    app.before_request(_choose_language)
    app.after_request(cookies.remember_browser)
    app.after_request(add_headers)


def _choose_language() -> None:
    current_language.set(cookies.language())


def _receive() -> Response | None:
    # First, because another site's POST comes without our cookie and must not be given a new one.
    is_allowed = request.method != "POST" or origins.is_from_our_pages(request, services().settings)
    require(is_allowed, WebReason.OTHER_ORIGIN)
    cookies.identify()
    chosen = request.args.get("lang")
    if chosen not in LANGUAGES:
        return None
    response = Response(
        status=303, headers={"Location": url_for(str(request.endpoint), **request.view_args or {})}
    )
    cookies.remember_language(response, chosen)
    return response
