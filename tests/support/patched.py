"""A page as its updates have left it, with no server or browser."""

import zlib
from base64 import b64decode
from functools import cache

from flask import Flask
from msgspec import to_builtins

from web.config import assets
from web.live.broadcast import Broadcast
from web.live.screens import Screen, Screens
from web.text.i18n import speaking
from web.views.rendering import Templates, load_everything, render_part
from web.views.scene import Scene


@cache
def templates():
    jinja = Templates(Flask(__name__, template_folder=assets.TEMPLATES), autoescape=True)
    jinja.auto_reload = False
    load_everything(jinja)
    return jinja


@cache
def html_of(id_, part, language):
    with speaking(language):
        return render_part(templates(), id_, part, typed={}, marks={}).strip()


class PatchedPage:
    """It undoes patches as static/js/live/patches.js does."""

    def __init__(self, screen):
        self.screen, self.html, self.marks, self._dictionaries = screen, {}, {}, {}
        self.received = []

    def receive(self, event, update):
        assert event == "update"
        for frame in update["frames"]:
            self.marks |= frame.get("marks", {})
            for id_, patch in frame.get("parts", {}).items():
                inflate = zlib.decompressobj(-15, zdict=self._dictionaries.get(id_, b""))
                self._dictionaries[id_] = inflate.decompress(b64decode(patch))
                self.html[id_] = self._dictionaries[id_].decode()
        if not self.received:
            self._dictionaries.clear()
        self.received.append(update)

    def assert_is_as_if_loaded_afresh(self, scene):
        frame = scene.tv_frame if self.screen.is_tv else scene.frame(self.screen.browser)
        fresh = {id_: html_of(id_, part, self.screen.language) for id_, part in frame.parts.items()}
        assert self.html == fresh
        assert {mark: self.marks[mark] for mark in frame.marks} == frame.marks


class PatchedPages:
    """A page for each browser and a TV, on the real broadcast. Some of them are in Korean."""

    def __init__(self, code, browsers):
        screens, self.pages = Screens(), {}
        for number, browser in enumerate([*browsers, ""]):
            language = "ko" if number % 3 == 1 else "en"
            screens.add(screen := Screen(str(number), code, browser, language, is_tv=not browser))
            self.pages[screen.sid] = PatchedPage(screen)
        self._broadcast = Broadcast(screens, templates(), self._emit, clock=lambda: 0)

    def follow(self, room):
        self._broadcast.announce(room.code, room)
        fresh = Scene(room)
        for page in self.pages.values():
            page.assert_is_as_if_loaded_afresh(fresh)

    def _emit(self, event, data, sid):
        self.pages[sid].receive(event, to_builtins(data))
