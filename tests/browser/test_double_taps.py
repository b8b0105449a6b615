"""A double tap on any control, in any state, is one tap.

The test finds the controls itself, and goes on into whatever a tap brings up. In the suite each
kind of control is tapped in the first state that has it, with presses of 60 and 120 ms in turn.
With EVERY_TAP=1 each is tapped with both, and in every state unless it is inside a panel.
"""

import os
import re
import time
from itertools import cycle
from math import dist
from pathlib import Path

import pytest

from tests.support.browsers import DESKTOP, PHONE
from tests.support.finger import GAP_MS, PRESSES_MS, TOUCH, Finger
from tests.support.server import Server
from tests.support.states import DAILY, PAGES, TABLES

IS_EXHAUSTIVE = bool(os.environ.get("EVERY_TAP"))
# These are made to be tapped again and again.
REPEATING = ("button chip-#", "button twice", "button undo", "button all-in")
THROWING = ("li runner-#", "li place", "button react aim")
TWISTING = [f"button {each} do" for each in ("add-twists", "advise", "pass-card", "back-friend")]
# After this, a tap in the same place is no longer part of the last.
REST_SECONDS = 0.4
DOUBLE_TAP_SECONDS = (2 * max(PRESSES_MS) + GAP_MS) / 1000
IS_SETTLED = """document.readyState == "complete" && !window.isLeaving
  && !document.querySelector("[data-table]:not([data-line=live]), [aria-disabled], [data-sent]")"""
# A close-up goes by the focus, which a press can move though its click is refused.
CLOSE_UP = "document.querySelector('[data-seat]:not(.mine):focus')?.id"
IS_OVER_DISABLED = "({x, y}) => !!document.elementFromPoint(x, y).closest(':disabled')"


@pytest.fixture
def server(tmp_path):
    """Its clock stands still, so no result ends and nobody goes away while a finger is aiming."""
    with Server(tmp_path, stopped_at=time.time()) as server:
        yield server


def family_of(kind):
    """In the suite, one link to another page stands for those beside it, as does one switch."""
    return kind if IS_EXHAUSTIVE else re.sub(r"(?<=a /)(?!learn/).*|\S+(?= switch$)", "", kind)


class Sweep:
    def __init__(self, server, player, tapped):
        self.server, self.player, self.page = server, player, player.page
        self.tapped, self.in_panels, self.presses = tapped, set(), cycle(PRESSES_MS)
        self.lifted_at = 0
        player.allowed_errors = ["status of 422", "status of 404"]  # Forms that were sent empty.
        player.context.add_init_script(path=Path(__file__).with_name("controls.js"))
        self.page.on("download", lambda _file: self.page.evaluate("isLeaving = false"))

    def of(self, state):
        self.state, self.guest = state, None
        self.known = set(self.in_panels if IS_EXHAUSTIVE else map(family_of, self.tapped))
        self._load()
        self._explore(())

    def _explore(self, route):
        """The route is the kinds of control that bring these ones up."""
        in_reach = self.page.evaluate("kindsInReach()")
        kinds = {family_of(kind): kind for kind in in_reach if family_of(kind) not in self.known}
        self.known.update(kinds)
        self.in_panels.update(kinds if route else ())
        for kind in kinds.values():
            for press_ms in PRESSES_MS if IS_EXHAUSTIVE else [next(self.presses)]:
                self._return_to(route, in_reach)
                self._tap_twice(kind, press_ms)
            if self._is_where_it_started():
                self._explore((*route, kind))

    def _tap_twice(self, kind, press_ms):
        point = self.page.evaluate("kind => (sessionStorage.clear(), aimAt(controlOf(kind)))", kind)
        finger = self._finger_at(point).tap(press_ms, after_ms=0)
        self._settle("taps().length == 1")
        close_up = self.page.evaluate(CLOSE_UP)
        # The second half finds whatever the first has brought up ready to be pressed.
        finger.tap(press_ms, after_ms=GAP_MS)
        self.last_point, self.lifted_at = point, finger.touched_at
        self._settle(f"(taps().length == 2 || ({IS_OVER_DISABLED})({point}))")
        first, *second = self.page.evaluate("taps()")
        again = kind if kind in REPEATING else None
        assert (first, second) in [(kind, [again]), (kind, [])], self.state.__name__
        assert self.page.evaluate(CLOSE_UP) == close_up, (self.state.__name__, kind)
        self.tapped.append(kind)

    def _finger_at(self, point):
        """It starts in the past, so that the test need not wait out its presses."""
        is_near = self.last_point and dist(point.values(), self.last_point.values()) < 50
        rested_at = self.lifted_at + (REST_SECONDS if is_near else 0)
        # Touches from before a page began would all be stamped 0, and be taken for one.
        since = max(rested_at, self.loaded_at, time.time() - DOUBLE_TAP_SECONDS)
        return Finger(self.page, point, since=since)

    def _return_to(self, route, in_reach):
        """By the cheapest way that brings the same controls back."""
        if self._is_where_it_started():
            if self.page.evaluate("kindsInReach()") == in_reach:
                return
            self.page.keyboard.press("Escape")
            if self._follow(route) and self.page.evaluate("kindsInReach()") == in_reach:
                return
        self._load()
        assert self._follow(route)

    def _follow(self, route):
        press = "kind => { const control = controlOf(kind); control?.click(); return !!control }"
        return all(self.page.evaluate(press, kind) and self._settle() for kind in route)

    def _load(self):
        if not self.guest or self.version != self._version():
            self.guest, self.path = self.state(self.server)
        self.page.evaluate("try { sessionStorage.clear() } catch {}")
        self.player.context.clear_cookies()
        self.player.use_cookies_of(self.guest)
        self.page.goto(self.player.site + self.path)
        self.loaded_at = time.time()
        self.page.evaluate("window.isWhereItStarted = true")
        self._settle()
        self.version, self.last_point = self._version(), None

    def _is_where_it_started(self):
        return self.page.evaluate("window.isWhereItStarted")

    def _version(self):
        daily = "SELECT moves FROM daily_attempts WHERE browser = ?"
        table = "SELECT version FROM rooms WHERE code = ?"
        return self.server.sql(f"{table} UNION {daily}", self.guest.code, self.guest.browser)

    def _settle(self, condition="true"):
        return self.page.wait_for_function(f"() => {IS_SETTLED} && {condition}")


@pytest.mark.parametrize(
    ("states", "hardest"),
    [
        (TABLES, {"menu button delete do", "div seat-#", "button rotate do", *THROWING, *TWISTING}),
        (PAGES, {"button new-season do"}),
        (DAILY, {"button hit do", "button next do", "a open-share", "a open-review"}),
    ],
    ids=["table", "pages", "daily"],
)
def test_a_double_tap_on_any_control_is_one_tap(server, person, states, hardest):
    tapped = []
    for viewport in (PHONE, DESKTOP):
        sweep = Sweep(server, person(viewport=viewport, **TOUCH), tapped)
        for state in states if IS_EXHAUSTIVE or viewport is PHONE else states[:2]:
            sweep.of(state)
            print(f"{len(tapped)} double taps, up to {state.__name__}")
    # The sweep reached seats, panels and confirmations, and did not only skim the top.
    assert hardest <= set(tapped)
