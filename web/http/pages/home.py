"""The home page: start a table, join one by its code, or go back to your own."""

from dataclasses import dataclass

from flask import Blueprint, Response, redirect, render_template, request
from flask.typing import ResponseReturnValue

from blackjack_core import Name, Refusal, read_cards
from web.http.addresses import Addresses
from web.http.guards import origins
from web.http.guards.admission import Admission
from web.http.guards.cookies import Cookies, has_been_guided, usual_preset
from web.http.guards.statuses import status_of
from web.http.pages.links import origin_for_links, table_path
from web.rooms.rules_form import fields_at_fault, read_preset
from web.runtime.limits import NEW_TABLES, Limits
from web.runtime.manager import RoomManager
from web.runtime.turns import in_turns
from web.text.refusals import explain
from web.views.tables import summary_of


@dataclass(frozen=True)
class HomePage:
    admission: Admission
    cookies: Cookies
    limits: Limits
    manager: RoomManager
    addresses: Addresses

    def blueprint(self) -> Blueprint:
        pages = Blueprint("home", __name__)
        pages.get("/")(self.show)
        pages.post("/")(self.submit)
        pages.get("/deleted")(self.deleted)
        return pages

    def show(self) -> str:
        return self._page()

    def deleted(self) -> str:
        """Where a table's open pages go when its host deletes it."""
        return render_template("deleted.html", code=None)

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
            self.limits.spend(NEW_TABLES, origins.sender(request, self.addresses.settings))
            room = self.manager.create(self.cookies.known_browser(), name, rules)
        except Refusal as refusal:
            return self._refused("name", refusal)
        response = Response(status=303, headers={"Location": table_path(room.code)})
        self.cookies.remember_preset(response, request.form.get("preset", "classic"))
        return response

    def _refused(self, field: str, refusal: Refusal) -> ResponseReturnValue:
        return self._page(fields_at_fault(refusal), **{field: explain(refusal)}), status_of(refusal)

    def _page(self, at_fault: tuple[str, ...] = (), **problems: str) -> str:
        browser = self.cookies.browser()
        return render_template(
            "home.html",
            tables=[
                summary_of(room, browser) for room in in_turns(self.manager.store.rooms_of(browser))
            ],
            at_fault=at_fault,
            typed=request.form,
            usual_preset=usual_preset(),
            has_been_guided=has_been_guided(),
            problems=problems,
            site=origin_for_links(self.addresses),
            showpiece=read_cards("AS KH"),
        )
