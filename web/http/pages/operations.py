"""Pages for whoever runs the server. Neither sets a cookie."""

from dataclasses import dataclass
from enum import Enum

from flask import Blueprint, Response, abort, request
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from blackjack_core import Refusal
from web.config.settings import Settings
from web.http.tunnel.entrance import THROUGH_TUNNEL
from web.runtime import metrics
from web.store.database import Database
from web.text.reasons import WebReason

_FAULTS: dict[Enum, str] = {
    WebReason.STORE_LOCKED: "locked",
    WebReason.STORE_FULL: "full",
    WebReason.STORE_DAMAGED: "damaged",
}


@dataclass(frozen=True)
class OperationsPages:
    database: Database
    settings: Settings

    def blueprint(self) -> Blueprint:
        pages = Blueprint("operations", __name__)
        pages.before_request(_keep_from_the_tunnel)
        pages.get("/healthz")(self.health)
        if self.settings.metrics:
            pages.get("/metrics")(self.prometheus)
        return pages

    def health(self) -> Response:
        try:
            self.database.check_health()
        except Refusal as refusal:
            fault = _FAULTS.get(refusal.reason, "unavailable")
            return Response(f"database {fault}\n", 503, mimetype="text/plain")
        return Response("ok\n", mimetype="text/plain")

    def prometheus(self) -> Response:
        return Response(generate_latest(metrics.registry), content_type=CONTENT_TYPE_LATEST)


def _keep_from_the_tunnel() -> None:
    if THROUGH_TUNNEL in request.environ:
        abort(404)
