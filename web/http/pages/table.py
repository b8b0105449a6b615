"""The table page, and the same table for a TV."""

from dataclasses import dataclass
from math import ceil

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from blackjack_core import Refusal
from web.http.addresses import Addresses, reach_of
from web.http.guards.admission import Admission
from web.http.guards.cookies import Cookies, has_been_guided
from web.http.guards.statuses import status_of
from web.http.pages.links import origin_for_links, qr_code, table_path
from web.http.tunnel.entrance import THROUGH_TUNNEL
from web.rooms.room import Room
from web.rooms.rules_form import fields_at_fault
from web.runtime.limits import COMMANDS, Limits
from web.runtime.manager import RoomManager
from web.runtime.presence import GRACE_SECONDS, PAGE_SECONDS
from web.runtime.roll_call import RollCall
from web.store.history import History
from web.text.refusals import explain
from web.views.controls import BetView
from web.views.door import JoinView
from web.views.frame import Frame
from web.views.rendering import render_part
from web.views.scene import Scene
from web.views.status import StatusView

_REFRESH_SECONDS, _SLOW_REFRESH_SECONDS = 5, 16


@dataclass(frozen=True)
class TablePages:
    admission: Admission
    cookies: Cookies
    limits: Limits
    manager: RoomManager
    roll_call: RollCall
    addresses: Addresses
    history: History

    def blueprint(self) -> Blueprint:
        pages = Blueprint("table", __name__, url_prefix="/t/<code>")
        pages.get("", strict_slashes=False)(self.show)
        pages.post("", strict_slashes=False)(self.submit)
        pages.get("/tv")(self.on_tv)
        return pages

    def show(self, code: str) -> ResponseReturnValue:
        room = self.admission.admit(code)
        if code != room.code:
            return redirect(table_path(room.code))
        return self._page(room)

    def submit(self, code: str) -> ResponseReturnValue:
        room = self.admission.admit(code)
        try:
            browser = self.cookies.known_browser()
            self.limits.spend(COMMANDS, browser)
            after = self.manager.act(room.code, browser, request.form.to_dict())
        except Refusal as refusal:
            return self._page(room, refusal), status_of(refusal)
        if after is None:
            return redirect(url_for("pages.home.deleted"), 303)
        self._mark_present(after)
        return redirect(table_path(room.code), 303)

    def on_tv(self, code: str) -> str:
        room = self.admission.admit(code)
        return self.render("tv.html", room, self._scene(room).tv_frame)

    def _scene(self, room: Room) -> Scene:
        return Scene(room, games=self.history.games(room) if room.table.game.result else ())

    def _is_new(self, room: Room) -> bool:
        browser = self.cookies.browser()
        if has_been_guided() or browser in room.people.names_by_browser:
            return False
        return not any(self.manager.store.rooms_of(browser))

    def _mark_present(self, room: Room, seconds: int = PAGE_SECONDS) -> Room:
        return self.roll_call.saw(room, self.cookies.browser(), seconds)

    def _page(self, room: Room, refusal: Refusal | None = None) -> str:
        room = self._mark_present(room)
        frame = self._scene(room).frame(self.cookies.browser())
        if refresh := self._refresh(frame):
            self._mark_present(room, max(PAGE_SECONDS, refresh + GRACE_SECONDS))
        return self.render("table.html", room, frame, refusal)

    def _refresh(self, frame: Frame) -> int | None:
        seconds = refresh_seconds(frame, self.manager.clock())
        is_chatting = "chatting" in request.args
        return max(seconds, _SLOW_REFRESH_SECONDS) if seconds and is_chatting else seconds

    def render(
        self, template: str, room: Room, frame: Frame, refusal: Refusal | None = None
    ) -> str:
        site, at_fault = (
            origin_for_links(self.addresses),
            fields_at_fault(refusal) if refusal else (),
        )
        jinja, typed = current_app.jinja_env, request.form
        link = site + table_path(room.code)
        return render_template(
            template,
            parts={
                id_: Markup(render_part(jinja, id_, part, typed, frame.marks, at_fault))
                for id_, part in frame.parts.items()
            },
            marks=frame.marks,
            refresh=self._refresh(frame),
            code=room.code,
            host=room.people.host,
            title=room.options.title,
            site=site,
            link=link,
            reach=reach_of(link),
            is_sharing=self.addresses.settings.share,
            is_tunnelled=THROUGH_TUNNEL in request.environ,
            qr=qr_code(link),
            typed=typed,
            is_new=self._is_new(room),
            problem=explain(refusal) if refusal else "",
            reason=refusal.reason.name if refusal else "",
        )


def refresh_seconds(frame: Frame, now: float) -> int | None:
    """How soon a page with no script reloads itself. It must not lose what is half typed."""
    mine = frame.parts.get("controls")
    if isinstance(mine, JoinView):
        return None
    if frame.marks["podium"] == "yes" and mine:  # A reload scrolls back up from the season.
        return _SLOW_REFRESH_SECONDS
    is_betting = isinstance(mine, BetView) and not (mine.has_bet or mine.is_sitting_out)
    if not is_betting or "yes" in (frame.marks["result"], frame.marks["announcing"]):
        return _REFRESH_SECONDS
    if frame.marks["game"] == "open":
        return None
    # A match deals to those who do not bet too, and they must see their cards in time. With a
    # clock that moment is known, and what they were typing is of no use after it.
    clock = status.clock if isinstance(status := frame.parts["status"], StatusView) else None
    return ceil(max(clock.at - now, 0)) + 1 if clock else _SLOW_REFRESH_SECONDS
