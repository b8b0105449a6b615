"""Error pages that say what happened and lead somewhere."""

import logging

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge

from blackjack_core import Refusal
from web.http.guards.statuses import status_of
from web.rooms.codes import read_code
from web.text.i18n import _
from web.text.reasons import WebReason
from web.text.refusals import explain

log = logging.getLogger(__name__)

blueprint = Blueprint("errors", __name__)


@blueprint.app_errorhandler(Refusal)
def refused(refusal: Refusal) -> ResponseReturnValue:
    has_table = refusal.reason is not WebReason.NO_SUCH_TABLE
    code = read_code((request.view_args or {}).get("code", "")) if has_table else None
    title = None if has_table else _("This table is not here")
    page = render_template("error.html", title=title, message=explain(refusal), code=code)
    return page, status_of(refusal)


@blueprint.app_errorhandler(NotFound)
def not_found(_error: NotFound) -> ResponseReturnValue:
    return render_template(
        "error.html", title=None, message=_("There is no such page."), code=None
    ), 404


@blueprint.app_errorhandler(HTTPException)
def bad_request(error: HTTPException) -> ResponseReturnValue:
    is_large = isinstance(error, RequestEntityTooLarge)
    return refused(Refusal(WebReason.TOO_LARGE if is_large else WebReason.BAD_REQUEST))


@blueprint.app_errorhandler(Exception)
def fault(error: Exception) -> ResponseReturnValue:
    # Flask's own line would give the path, and with it the table's code.
    log.error("page %s failed", request.endpoint, exc_info=error)
    return refused(Refusal(WebReason.SERVER_FAULT))
