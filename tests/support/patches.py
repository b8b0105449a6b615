"""Puts an update's patches together again, as static/js/live/patches.js does."""

import re


class Patched:
    def __init__(self):
        self._latest, self._is_first = {}, True

    def whole(self, update):
        frames = [{"marks": {}, **frame, "parts": self._parts(frame)} for frame in update["frames"]]
        if self._is_first:
            self._latest, self._is_first = {}, False
        return update | {"frames": frames}

    def _parts(self, frame):
        return {
            key.partition(" ")[0]: self._html(key, patch)
            for key, patch in frame.get("parts", {}).items()
        }

    def _html(self, key, patch):
        template = key.split()[-1]
        own, other = self._latest.get(key, ""), self._latest.get(template, "")
        base = re.split("(?=<| data-)", own if own == other else own + other)[1:]
        html = "".join(
            step if isinstance(step, str) else "".join(base[slice(*step)]) for step in patch
        )
        self._latest[key] = self._latest[template] = html
        return html
