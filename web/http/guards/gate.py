"""Checks in front of Flask: on every `Host`, and on Socket.IO's requests, which never reach it."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug import Request, Response

from blackjack_core import Refusal, require
from web.config.settings import Settings
from web.http.guards import origins
from web.http.guards.statuses import status_of
from web.runtime import limits
from web.text.reasons import WebReason
from web.text.refusals import explain


class Gate:
    def __init__(self, app: WSGIApplication, settings: Settings, counts: limits.Limits) -> None:
        self._app = app
        self._settings = settings
        self._counts = counts

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        request = Request(environ, populate_request=False, shallow=True)
        try:
            require(origins.has_valid_host(request), WebReason.BAD_REQUEST)
            if request.path.startswith("/socket.io"):
                self._check(request)
        except Refusal as refusal:
            response = Response(explain(refusal), status_of(refusal), mimetype="text/plain")
            return response(environ, start_response)
        return self._app(environ, start_response)

    def _check(self, request: Request) -> None:
        require(origins.is_from_our_pages(request, self._settings), WebReason.OTHER_ORIGIN)
        require((request.content_length or 0) <= limits.MESSAGE_BYTES, WebReason.TOO_LARGE)
        if not request.args.get("sid"):
            self._counts.spend(limits.CONNECTIONS, origins.sender(request, self._settings))
