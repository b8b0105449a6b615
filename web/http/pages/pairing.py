"""Pairing: a TV shows a short code, and a seated player answers it with their table."""

from dataclasses import dataclass

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blackjack_core import Reason, Refusal, require
from web.http.addresses import Addresses
from web.http.guards import origins
from web.http.guards.admission import Admission
from web.http.guards.cookies import Cookies, language
from web.http.guards.statuses import status_of
from web.http.pages.links import origin_for_links, qr_code
from web.rooms.codes import new_pairing_code, read_pairing_code
from web.rooms.room import Room
from web.runtime.limits import NEW_PAIRINGS, PAIRING_TRIES, Limits
from web.runtime.manager import RoomManager
from web.store.pairings import PAIRING_MINUTES, Pairings
from web.text.reasons import WebReason
from web.text.refusals import explain
from web.views.tables import summary_of


@dataclass(frozen=True)
class PairingPages:
    admission: Admission
    cookies: Cookies
    limits: Limits
    manager: RoomManager
    pairings: Pairings
    addresses: Addresses

    def blueprint(self) -> Blueprint:
        pages = Blueprint("pairing", __name__)
        pages.get("/tv", strict_slashes=False)(self.start)
        pages.get("/tv/wait/<secret>")(self.wait)
        pages.get("/tv/<pairing_code>")(self.choose_table)
        pages.get("/t/<code>/pair")(self.ask_for_code)
        pages.post("/t/<code>/pair")(self.pair)
        return pages

    def start(self) -> ResponseReturnValue:
        self.limits.spend(NEW_PAIRINGS, origins.sender(request, self.addresses.settings))
        random, now = self.manager.outside.random, self.manager.clock()
        pairing = self.pairings.add(new_pairing_code(random), now)
        return redirect(url_for(".wait", secret=pairing.secret)) if pairing else self.start()

    def wait(self, secret: str) -> ResponseReturnValue:
        """The TV asks for this page again and again, until it is sent elsewhere."""
        pairing = self.pairings.find(secret, self.manager.clock()) if secret.isalnum() else None
        if pairing is None:
            return redirect(url_for(".start"))
        if pairing.table:
            return redirect(url_for("pages.table.on_tv", code=pairing.table, lang=pairing.language))
        link = origin_for_links(self.addresses) + url_for(
            ".choose_table", pairing_code=pairing.code
        )
        return render_template(
            "tv_waiting.html", pairing_code=pairing.code, qr=qr_code(link), minutes=PAIRING_MINUTES
        )

    def choose_table(self, pairing_code: str) -> str:
        """Where the TV's QR code leads. It does not say whether any TV shows that code."""
        browser = self.cookies.browser()
        rooms = self.manager.store.rooms_of(browser)
        return render_template(
            "tv_choose.html",
            code=None,
            pairing_code=read_pairing_code(pairing_code) or abort(404),
            tables=[summary_of(room, browser) for room in rooms if browser in room.seated_browsers],
        )

    def ask_for_code(self, code: str) -> str:
        return self._form(self._my_table(code))

    def pair(self, code: str) -> ResponseReturnValue:
        room = self._my_table(code)
        try:
            self._link(room, request.form.get("tv", ""))
        except Refusal as refusal:
            return self._form(room, explain(refusal)), status_of(refusal)
        return redirect(url_for(".ask_for_code", code=room.code, paired="yes"), 303)

    def _link(self, room: Room, typed: str) -> None:
        """A guess is counted before it is tried, so past the limit a right one fails too."""
        pairing_code = read_pairing_code(typed)
        if pairing_code is None:
            raise Refusal(WebReason.NOT_A_PAIRING_CODE)
        self.limits.spend(PAIRING_TRIES, origins.sender(request, self.addresses.settings))
        is_linked = self.pairings.link(pairing_code, room.code, language(), self.manager.clock())
        require(is_linked, WebReason.NO_SUCH_TV)

    def _my_table(self, code: str) -> Room:
        room = self.admission.admit(code)
        require(self.cookies.browser() in room.seated_browsers, Reason.NOT_SEATED)
        return room

    def _form(self, room: Room, problem: str = "") -> str:
        return render_template(
            "tv_pair.html",
            code=room.code,
            address=origin_for_links(self.addresses) + url_for(".start"),
            is_paired="paired" in request.args and not problem,
            typed=request.form.get("tv", ""),
            refusal=problem,
        )
