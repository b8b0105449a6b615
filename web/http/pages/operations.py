"""For whoever runs the server. Neither page sets a cookie."""

from flask import Blueprint, Response, abort
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from blackjack_core import Refusal
from web.runtime import metrics
from web.services import services

blueprint = Blueprint("operations", __name__)


@blueprint.get("/healthz")
def health() -> Response:
    try:
        services().manager.store.versions([""])
    except Refusal:
        return Response("database unavailable\n", 503, mimetype="text/plain")
    return Response("ok\n", mimetype="text/plain")


@blueprint.get("/metrics")
def prometheus() -> Response:
    if not services().settings.metrics:
        abort(404)
    metrics.tables.set(len(services().screens.codes))
    metrics.sockets.set(len(services().screens.by_sid))
    return Response(generate_latest(metrics.registry), content_type=CONTENT_TYPE_LATEST)
