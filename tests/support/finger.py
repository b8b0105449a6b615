"""Real touches, which go through the browser's own gesture handling."""

import time

from playwright.sync_api import expect


class Finger:
    """It keeps its own time, so that a slow machine cannot stretch a press or a gap."""

    def __init__(self, page, aim):
        expect(aim).to_be_enabled()
        aim.scroll_into_view_if_needed()
        box = aim.bounding_box()
        self.point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self._page, self._now = page, time.time()

    def down(self, after_ms=0):
        return self._touch("touchStart", [self.point], after_ms)

    def up(self, after_ms):
        return self._touch("touchEnd", [], after_ms)

    def tap(self, press_ms, after_ms=0):
        return self.down(after_ms).up(press_ms)

    def is_over(self, selector):
        over = "([{x, y}, selector]) => !!document.elementFromPoint(x, y).closest(selector)"
        return self._page.evaluate(over, [self.point, selector])

    def _touch(self, kind, points, after_ms):
        self._now += after_ms / 1000
        if kind == "touchStart":
            self._session = self._page.context.new_cdp_session(self._page)
        touch = {"type": kind, "touchPoints": points, "timestamp": self._now}
        self._session.send("Input.dispatchTouchEvent", touch)
        return self
