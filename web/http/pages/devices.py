"""Continue on another device: the pages behind a private link to a seat."""

from dataclasses import dataclass

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from blackjack_core import Reason, require
from web.http.addresses import Addresses
from web.http.guards.admission import Admission
from web.http.guards.cookies import Cookies
from web.http.pages.links import origin_for_links, qr_code, table_path
from web.http.seat_links import LINK_MINUTES, SeatLink, SeatLinks
from web.rooms.room import Room
from web.runtime.manager import RoomManager


@dataclass(frozen=True)
class DevicePages:
    admission: Admission
    cookies: Cookies
    links: SeatLinks
    manager: RoomManager
    addresses: Addresses

    def blueprint(self) -> Blueprint:
        pages = Blueprint("devices", __name__, url_prefix="/t/<code>/continue")
        pages.get("")(self.offer)
        pages.get("/<token>")(self.confirm)
        pages.post("/<token>")(self.move)
        return pages

    def offer(self, code: str) -> ResponseReturnValue:
        room, browser = self.admission.admit(code), self.cookies.browser()
        if browser in room.door.moved_from:  # The link has done its job, as the table will say.
            return redirect(table_path(room.code))
        require(browser in room.seated_browsers, Reason.NOT_SEATED)
        path = self.links.path(room, SeatLink(room.seated_browsers[browser]), self.manager.clock())
        link = origin_for_links(self.addresses) + request.script_root + path
        return render_template(
            "device_offer.html", code=room.code, link=link, qr=qr_code(link), minutes=LINK_MINUTES
        )

    def confirm(self, code: str, token: str) -> ResponseReturnValue:
        """Only asks, because a chat app fetches every link that it is shown."""
        room = self.admission.admit(code)
        if self.links.was_used_by(room, token, self.cookies.browser()):
            return redirect(table_path(room.code))
        name = self.links.read(room, token, self.manager.clock()).name
        return render_template(
            "device_confirm.html",
            code=room.code,
            name=name,
            look=room.people.look_of(name),
            is_host=name == room.people.host,
        )

    def move(self, code: str, token: str) -> ResponseReturnValue:
        code, browser = self.admission.admit(code).code, self.cookies.known_browser()

        def use_link(room: Room) -> Room:
            if self.links.was_used_by(room, token, browser):
                return room
            return self.links.read(room, token, self.manager.clock()).use(room, browser)

        self.manager.change(code, use_link)
        return redirect(table_path(code), 303)
