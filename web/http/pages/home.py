"""The home page: start a table, join one by its code, or go back to your own."""

from contextlib import suppress

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from blackjack_core import Name, Refusal, read_cards
from web.http.guards import cookies, origins
from web.http.guards.admission import admit
from web.http.guards.statuses import status_of
from web.http.pages.links import site_url, table_path
from web.rooms.house_rules import read_preset
from web.runtime import limits
from web.services import services
from web.text.refusals import explain

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def show() -> str:
    return _page()


@blueprint.post("/")
def submit() -> ResponseReturnValue:
    return _join() if "code" in request.form else _create()


def _join() -> ResponseReturnValue:
    try:
        return redirect(table_path(admit(request.form["code"]).code), 303)
    except Refusal as refusal:
        return _refused("code", refusal)


def _create() -> ResponseReturnValue:
    try:
        rules = read_preset(request.form)
    except Refusal as refusal:
        return _refused("rules", refusal)
    try:
        name = Name(request.form.get("name", ""))
        services().limits.spend(limits.NEW_TABLES, origins.sender(request, services().settings))
        room = services().manager.create(cookies.known_browser(), name, rules)
    except Refusal as refusal:
        return _refused("name", refusal)
    return redirect(table_path(room.code), 303)


def _refused(field: str, refusal: Refusal) -> ResponseReturnValue:
    return _page(**{field: explain(refusal)}), status_of(refusal)


def _page(**problems: str) -> str:
    return render_template(
        "home.html",
        tables=_my_tables(),
        typed=request.form,
        problems=problems,
        site=site_url(),
        showpiece=read_cards("AS KH"),
    )


def _my_tables() -> list[dict[str, object]]:
    store, browser = services().manager.store, cookies.browser()
    tables: list[dict[str, object]] = []
    for code in store.seating(browser):
        with suppress(Refusal):  # One unreadable table must not hide the others.
            room = store.load(code)
            names = [name.text for name in room.table.seats.taken]
            chips = room.table.chips_of(room.names_by_browser[browser])
            tables.append({"code": code, "names": names, "chips": chips})
    return tables
