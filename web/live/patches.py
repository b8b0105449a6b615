"""A part's HTML as a patch on what a screen already has. static/js/live/patches.js undoes it.

A patch is the HTML as raw DEFLATE, in base64. Its preset dictionary is the HTML last sent for the
same element. A socket's first update is not used as one.
"""

import zlib
from base64 import b64encode
from functools import lru_cache


# Screens that are level with each other are sent the same patches, one after another.
@lru_cache(64)
def patch(old_html: bytes, html: bytes) -> str:
    # Smaller tables than zlib's own are quicker to set up, and parts are a few kilobytes at most.
    deflate = zlib.compressobj(level=3, wbits=-14, memLevel=4, zdict=old_html)
    return b64encode(deflate.compress(html) + deflate.flush()).decode()
