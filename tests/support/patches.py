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
        return {id_: self._html(id_, patch) for id_, patch in frame.get("parts", {}).items()}

    def _html(self, id_, patch):
        inflate = zlib.decompressobj(-zlib.MAX_WBITS, zdict=self._latest.get(id_, b""))
        self._latest[id_] = inflate.decompress(b64decode(patch))
        return self._latest[id_].decode()
