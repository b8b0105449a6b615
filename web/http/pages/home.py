"""The home page: start a table, join one by its code, or go back to your own."""

from contextlib import suppress
from dataclasses import dataclass

from flask import Blueprint, Response, redirect, render_template, request
from flask.typing import ResponseReturnValue

from blackjack_core import Name, Refusal, read_cards
from web.config.settings import Settings
from web.http.guards import origins
from web.http.guards.admission import Admission
from web.http.guards.cookies import Cookies, usual_preset
from web.http.guards.statuses import status_of
from web.http.pages.links import site_url, table_path
from web.rooms.house_rules import read_preset
from web.runtime.limits import NEW_TABLES, Limits
from web.runtime.manager import RoomManager
from web.text.refusals import explain


@dataclass(frozen=True)
class HomePage:
    admission: Admission
    cookies: Cookies
    limits: Limits
    manager: RoomManager
    settings: Settings

    def blueprint(self) -> Blueprint:
        pages = Blueprint("home", __name__)
        pages.get("/")(self.show)
        pages.post("/")(self.submit)
        return pages

    def show(self) -> str:
        return self._page()

    def submit(self) -> ResponseReturnValue:
        return self._join() if "code" in request.form else self._create()

    def _join(self) -> ResponseReturnValue:
        try:
            return redirect(table_path(self.admission.admit(request.form["code"]).code), 303)
        except Refusal as refusal:
            return self._refused("code", refusal)

    def _create(self) -> ResponseReturnValue:
        try:
            rules = read_preset(request.form)
        except Refusal as refusal:
            return self._refused("rules", refusal)
        try:
            name = Name(request.form.get("name", ""))
            self.limits.spend(NEW_TABLES, origins.sender(request, self.settings))
            room = self.manager.create(self.cookies.known_browser(), name, rules)
        except Refusal as refusal:
            return self._refused("name", refusal)
        response = Response(status=303, headers={"Location": table_path(room.code)})
        self.cookies.remember_preset(response, request.form.get("preset", "classic"))
        return response

    def _refused(self, field: str, refusal: Refusal) -> ResponseReturnValue:
        return self._page(**{field: explain(refusal)}), status_of(refusal)

    def _page(self, **problems: str) -> str:
        return render_template(
            "home.html",
            tables=self._my_tables(),
            typed=request.form,
            usual_preset=usual_preset(),
            problems=problems,
            site=site_url(self.settings),
            showpiece=read_cards("AS KH"),
        )

    def _my_tables(self) -> list[dict[str, object]]:
        store, browser = self.manager.store, self.cookies.browser()
        tables: list[dict[str, object]] = []
        for code in store.tables_of(browser):
            with suppress(Refusal):  # One unreadable table must not hide the others.
                room = store.load(code)
                me = room.people.names_by_browser[browser]
                names = [name.text for name in room.table.seats.taken or [me]]
                tables.append(
                    {
                        "code": code,
                        "title": room.options.title,
                        "names": names,
                        "chips": room.chips_of(me),
                    }
                )
        return tables
