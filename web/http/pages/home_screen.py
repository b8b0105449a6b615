"""What a phone needs to keep a table on its home screen. None of it sets a cookie."""

from dataclasses import dataclass

from flask import Blueprint, Response, abort, jsonify, url_for

from web.http.guards.admission import Admission
from web.http.pages.links import table_path
from web.runtime.worker import Worker
from web.text.i18n import _, current_language, isolated
from web.views import picture

# An iPhone's, and the two that Android asks for.
_ICON_SIZES = (180, 192, 512)
_ROOM_COLOUR = "#0b1014"


@dataclass(frozen=True)
class HomeScreen:
    admission: Admission
    painter: Worker

    def blueprint(self) -> Blueprint:
        pages = Blueprint("home_screen", __name__)
        pages.get("/manifest.webmanifest")(self.manifest)
        pages.get("/t/<code>/manifest.webmanifest")(self.manifest)
        pages.get("/icon-<int:size>.png")(self.icon)
        return pages

    def manifest(self, code: str | None = None) -> Response:
        home = url_for("pages.home.show")
        start, name = home, _("Blackjack with friends")
        short_name = _("Blackjack")
        if code is not None:
            room = self.admission.admit(code)
            start, host = table_path(room.code), isolated(room.people.host)
            name = room.options.title or _("%(name)s’s blackjack table", name=host)
            short_name = room.options.title or short_name
        response = jsonify(
            id=start,
            start_url=start,
            scope=home,
            name=name,
            short_name=short_name,
            lang=current_language.get(),
            display="standalone",
            theme_color=_ROOM_COLOUR,
            background_color=_ROOM_COLOUR,
            icons=[_icon(size, use) for size in _ICON_SIZES[1:] for use in ("any", "maskable")],
        )
        response.mimetype = "application/manifest+json"
        return response

    def icon(self, size: int) -> Response:
        if size not in _ICON_SIZES:
            abort(404)
        return Response(self.painter.run(picture.icon, size), mimetype="image/png")


def _icon(size: int, purpose: str) -> dict[str, str]:
    source = url_for(".icon", size=size)
    return {"src": source, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
