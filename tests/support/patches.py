"""Puts an update's patches together again, as static/js/live/patches.js does."""

import zlib
from base64 import b64decode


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
        base = self._latest.get(template, b"") + self._latest.get(key, b"")
        html = zlib.decompressobj(-zlib.MAX_WBITS, zdict=base).decompress(b64decode(patch))
        self._latest[key] = self._latest[template] = html
        return html.decode()
