"""Real touches, which go through the browser's own gesture handling."""

import time

from playwright.sync_api import expect

TOUCH = {"has_touch": True, "is_mobile": True}
PRESSES_MS = (60, 120)
# Between the two halves of a double tap.
GAP_MS = 120


def _middle_of(control):
    expect(control).to_be_enabled()
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Finger:
    """It stamps its touches itself, so that a slow machine cannot stretch a press or a gap."""

    def __init__(self, page, aim, since=None):
        """It aims at a point, or at the middle of a locator. `since` may be a time in the past."""
        self.point = aim if isinstance(aim, dict) else _middle_of(aim)
        self._page, self._now = page, since or time.time()
        self._session = page.context.new_cdp_session(page)

    @property
    def touched_at(self):
        return self._now

    def down(self, after_ms=None):
        """Now, or this long after the finger was lifted."""
        self._now = time.time() if after_ms is None else self._now
        return self._touch("touchStart", [self.point], after_ms or 0)

    def up(self, after_ms):
        return self._touch("touchEnd", [], after_ms)

    def tap(self, press_ms, after_ms=None):
        return self.down(after_ms).up(press_ms)

    def is_over(self, selector):
        over = "([{x, y}, selector]) => !!document.elementFromPoint(x, y).closest(selector)"
        return self._page.evaluate(over, [self.point, selector])

    def _touch(self, kind, points, after_ms):
        self._now += after_ms / 1000
        time.sleep(max(self._now - time.time(), 0))
        touch = {"type": kind, "touchPoints": points, "timestamp": self._now}
        self._session.send("Input.dispatchTouchEvent", touch)
        return self
