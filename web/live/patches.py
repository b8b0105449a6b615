"""A part's HTML as a patch on what a screen already has. static/js/live/patches.js undoes it.

A patch is the HTML as raw DEFLATE, in base64. Its preset dictionary is the HTML last sent for the
same template at any element, followed by the last for this element: one seat's change is much
like the next one's. A socket's first update is in no later dictionary.
"""

import zlib
from base64 import b64encode
from functools import lru_cache

# Screens that are level with each other are sent the same patches, one after another.
_PATCHES_KEPT = 64
# Smaller tables than zlib's own are quicker to set up, and parts are a few kilobytes at most.
_SETTINGS = {"level": 3, "wbits": -14, "memLevel": 4}


class Sent:
    """The HTML that one screen has for dictionaries."""

    def __init__(self) -> None:
        self._latest: dict[str, bytes] = {}

    def patch_to(self, html: bytes, key: str, template: str) -> str:
        own, other = self._latest.get(key, b""), self._latest.get(template, b"")
        self._latest[key] = self._latest[template] = html
        return _patch(other, own, html)


@lru_cache(_PATCHES_KEPT)
def _patch(other: bytes, own: bytes, html: bytes) -> str:
    deflate = zlib.compressobj(**_SETTINGS, zdict=other + own)
    return b64encode(deflate.compress(html) + deflate.flush()).decode()
