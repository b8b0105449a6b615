"""A part's HTML as a patch on what a screen already has. static/js/live/patches.js undoes it.

A patch is the HTML as raw DEFLATE, in base64. Its preset dictionary is the HTML last sent for the
same element. A socket's first update is not used as one.
"""

import zlib
from binascii import b2a_base64
from functools import lru_cache


# Screens that are level with each other are sent the same patches. Those of a match's race are
# wanted again at each player's bet, with other tables' moves in between.
@lru_cache(1024)
def patch(old_html: bytes, html: bytes) -> str:
    # Smaller tables than zlib's own are quicker to set up, and parts are a few kilobytes at most.
    deflate = zlib.compressobj(level=3, wbits=-14, memLevel=4, zdict=old_html)
    return b2a_base64(deflate.compress(html) + deflate.flush(), newline=False).decode()
