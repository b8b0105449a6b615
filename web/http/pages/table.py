"""The table page, and how to play at it."""

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from blackjack_core import Refusal
from web.http.guards import cookies
from web.http.guards.admission import admit
from web.http.guards.statuses import status_of
from web.http.pages.links import qr_code, site_url, table_path
from web.rooms.room import Room
from web.runtime import limits
from web.runtime.roll_call import PAGE_SECONDS
from web.services import services
from web.text.refusals import explain
from web.views.hint import hint_for
from web.views.rendering import render_part
from web.views.scene import Scene

blueprint = Blueprint("table", __name__)


@blueprint.get("/t/<code>", strict_slashes=False)
def show(code: str) -> ResponseReturnValue:
    room = admit(code)
    if code != room.code:
        return redirect(table_path(room.code))
    return _page(room)


@blueprint.post("/t/<code>", strict_slashes=False)
def submit(code: str) -> ResponseReturnValue:
    room = admit(code)
    try:
        browser = cookies.known_browser()
        services().limits.spend(limits.COMMANDS, browser)
        after = services().manager.act(room.code, browser, request.form.to_dict())
    except Refusal as refusal:
        return _page(room, refusal), status_of(refusal)
    if after is None:
        return redirect(url_for("pages.home.show"), 303)
    _mark_present(after)
    return redirect(table_path(room.code), 303)


@blueprint.get("/t/<code>/rules")
def how_to_play(code: str) -> str:
    room = admit(code)
    return render_template("how_to_play.html", code=room.code, rules=room.table.rules)


@blueprint.get("/t/<code>/hint")
def hint(code: str) -> ResponseReturnValue:
    """A fragment for the asker alone. It changes nothing, so nobody else hears of it."""
    room = admit(code)
    try:
        services().limits.spend(limits.COMMANDS, cookies.browser())
        return render_template("parts/hint.html", hint=hint_for(room, cookies.browser()))
    except Refusal as refusal:
        return render_template("parts/hint.html", hint=None, problem=explain(refusal))


def _mark_present(room: Room) -> Room:
    return services().roll_call.saw(room, cookies.browser(), PAGE_SECONDS)


def _page(room: Room, refusal: Refusal | None = None) -> str:
    room, site = _mark_present(room), site_url()
    frame, link = Scene(room).frame(cookies.browser()), site + table_path(room.code)
    jinja, typed, mine = current_app.jinja_env, request.form, str(frame.marks["mine"])
    return render_template(
        "table.html",
        parts={
            id_: Markup(render_part(jinja, id_, part, typed, mine))
            for id_, part in frame.parts.items()
        },
        marks=frame.marks,
        waits=frame.is_waiting,
        code=room.code,
        host=room.host,
        site=site,
        link=link,
        qr=qr_code(link),
        typed=typed,
        problem=explain(refusal) if refusal else "",
        reason=refusal.reason.name if refusal else "",
    )
