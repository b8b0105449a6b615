"""Continue on another device: a private link that moves a seat, once."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from itsdangerous import BadData, URLSafeSerializer

from blackjack_core import Name, Reason, Refusal, require
from web.http.guards import cookies
from web.http.guards.admission import admit
from web.http.pages.links import qr_code, site_url, table_path
from web.rooms.actions.claims import move_seat
from web.rooms.room import Room
from web.services import services
from web.text.reasons import WebReason

LINK_MINUTES = 10

blueprint = Blueprint("devices", __name__)


@blueprint.get("/t/<code>/continue")
def offer(code: str) -> str:
    room = admit(code)
    require(cookies.browser() in room.seated_browsers, Reason.NOT_SEATED)
    name = room.seated_browsers[cookies.browser()]
    expires = int(services().manager.clock()) + LINK_MINUTES * 60
    token = _signer(room).dumps([name.text, room.members[name].handovers, expires])
    link = site_url() + url_for(".confirm", code=room.code, token=token)
    return render_template(
        "device_offer.html", code=room.code, link=link, qr=qr_code(link), minutes=LINK_MINUTES
    )


@blueprint.get("/t/<code>/continue/<token>")
def confirm(code: str, token: str) -> str:
    """Only asks, because a chat app fetches every link that it is shown."""
    room = admit(code)
    name = _owner(room, token, services().manager.clock())
    return render_template("device_confirm.html", code=room.code, name=name)


@blueprint.post("/t/<code>/continue/<token>")
def take_over(code: str, token: str) -> ResponseReturnValue:
    code, browser = admit(code).code, cookies.known_browser()
    services().manager.change(
        code, lambda room, now: move_seat(room, _owner(room, token, now), browser)
    )
    return redirect(table_path(code), 303)


def _owner(room: Room, token: str, now: float) -> Name:
    try:
        text, handovers, expires = _signer(room).loads(token)
    except BadData:
        raise Refusal(WebReason.LINK_EXPIRED) from None
    name = Name(text)
    is_unused = name in room.table.seats and room.members[name].handovers == handovers
    require(is_unused and now < expires, WebReason.LINK_EXPIRED)
    return name


def _signer(room: Room) -> URLSafeSerializer:
    return URLSafeSerializer(services().signing_key, salt=f"continue {room.code}")
