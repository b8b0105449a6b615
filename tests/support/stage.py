"""Rooms made in process, drawn by the real templates and stylesheets in one browser page.

With no server, socket or script in between, a layout costs a few hundredths of a second.
"""

from pathlib import Path
from typing import NamedTuple

from tests.support.finales import games_up_to
from tests.support.server import ROOT
from web.app import create_app
from web.config.settings import Settings
from web.text import i18n
from web.views.scene import Scene

FIT = (ROOT / "tests/browser/fit.js").read_text("utf-8")
TV = "tv"
PHONES = [(320, 568), (375, 553), (360, 640), (390, 664), (430, 740), (568, 320), (844, 340)]
SIZES = [*PHONES, (768, 1024), (1024, 700), (1280, 600), (1440, 800)]
SMALLEST_TEXT, _SMALLEST_TEXT_ON_A_TV = 11, 26
_SITE = "http://table.test"

# The page as its script leaves it once it is live.
_SHOW = """(html) => {
  const page = new DOMParser().parseFromString(html, "text/html");
  document.documentElement.lang = page.documentElement.lang;
  document.documentElement.className = "scripted";
  document.body.replaceChildren(...page.body.children);
  Object.assign(document.querySelector("[data-table]").dataset, { art: "", line: "live" });
}"""
_HOLD_THE_SCRIPT = "addEventListener('DOMContentLoaded', (e) => e.stopImmediatePropagation())"
_LOAD_FONTS = "Promise.all([...document.fonts].map((font) => font.load())).then(() => {})"


class Shot(NamedTuple):
    """One page's HTML."""

    label: str
    is_tv: bool
    html: str


class Stage:
    def __init__(self, browser, folder: Path):
        self._app = create_app(Settings(folder, "127.0.0.1", public_url=_SITE))
        self._client = self._app.flask.test_client()
        self.context = browser.new_context(reduced_motion="reduce", bypass_csp=True)
        self.context.route("**/static/**", self._send_static)
        self._pages = {}

    def close(self):
        self.context.unroute_all(behavior="ignoreErrors")
        self.context.close()
        self._app.database.engine.dispose()

    def shot(self, label, room, viewer, language="en"):
        """The viewer is a browser, or `TV`."""
        scene = Scene(room, games=games_up_to(room))
        frame = scene.tv_frame if viewer == TV else scene.frame(viewer)
        return self.shot_of(frame, label, room, viewer, language)

    def shot_of(self, frame, label, room, viewer, language):
        is_tv = viewer == TV
        pages = self._app.flask.view_functions["pages.table.show"].__self__
        with self._app.flask.test_request_context(base_url=_SITE), i18n.speaking(language):
            html = pages.render("tv.html" if is_tv else "table.html", room, frame)
        return Shot(f"{label}, for {viewer} in {language}", is_tv, html)

    def show(self, shot, size):
        page = self._page_for(shot)
        if tuple(page.viewport_size.values()) != size:
            page.set_viewport_size({"width": size[0], "height": size[1]})
        page.evaluate(_SHOW, shot.html)
        return page

    def faults(self, shots, size):
        """What does not fit, as lines to print. The shots are all of a TV, or none are."""
        page = self.show(shots[0], size)
        smallest = _SMALLEST_TEXT_ON_A_TV * size[1] / 1080 if shots[0].is_tv else SMALLEST_TEXT
        check = f"""(pages) => {{
          const faults = {FIT}
          return pages.map((html) => (({_SHOW})(html), faults({smallest})));
        }}"""
        found = zip(shots, page.evaluate(check, [shot.html for shot in shots]), strict=True)
        return [f"{size} {shot.label}: {fault}" for shot, faults in found for fault in faults]

    def _page_for(self, shot):
        if shot.is_tv not in self._pages:
            self._pages[shot.is_tv] = page = self.context.new_page()
            page.route(
                f"{_SITE}/", lambda route: route.fulfill(body=shot.html, content_type="text/html")
            )
            page.add_init_script(_HOLD_THE_SCRIPT)
            page.goto(_SITE)
            page.evaluate(_LOAD_FONTS)
        return self._pages[shot.is_tv]

    def _send_static(self, route):
        with self._client.get(route.request.url) as found:
            route.fulfill(
                status=found.status_code, body=found.data, content_type=found.content_type
            )
