"""A game's result as a picture, for a group chat and for the preview of its link, and the icon."""

import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from html import escape

import regex
import resvg_py

from web.config import assets

# The fonts cover Latin, Hangul, Cyrillic, Greek, kana and emoji. The system's cover the rest.
_FONTS = ("gothic-a1-bold", "noto-emoji-bold")
# The same, but a letter that no font has is a blank and not a box.
_FONTS_WITHOUT_BOXES = ("gothic-a1-bold-no-boxes", "noto-emoji-bold")
_LINE = """<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="24">
<text x="20" y="18" font-family="Gothic A1" font-weight="700" font-size="14">{}</text></svg>"""
_NOT_XML = regex.compile(r"\p{Noncharacter_Code_Point}")


@lru_cache(maxsize=64)
def as_png(svg: str) -> bytes:
    return _draw(svg, _FONTS)


def undrawable(texts: Iterable[str]) -> set[str]:
    """Those that would be drawn with a box in them.

    Each is drawn to find out, because whether a letter falls back to another font depends on its
    neighbours too.
    """
    lines = {text: _LINE.format(escape(text)) for text in texts if not text.isascii()}
    return {
        text
        for text, svg in lines.items()
        if _draw(svg, _FONTS) != _draw(svg, _FONTS_WITHOUT_BOXES)
    }


def _draw(svg: str, fonts: Iterable[str]) -> bytes:
    files = [str(assets.STATIC / "fonts" / f"{name}.ttf") for name in fonts]
    return resvg_py.svg_to_bytes(svg_string=_NOT_XML.sub("", svg), font_files=files)


@cache
def icon(size: int) -> bytes:
    """It has no words, and so no font is loaded for it."""
    svg = assets.text_of("img/app-icon.svg")
    return resvg_py.svg_to_bytes(svg_string=svg, width=size, skip_system_fonts=True)


def size_to_fit(text: str, width: int, largest: int) -> int:
    """A font size at which this text is no wider than that. It errs on the small side.

    >>> size_to_fit("Ann", 200, 40), size_to_fit("김나다라마바사아자차", 200, 40)
    (40, 20)
    """
    ems = sum(map(_width_in_ems, regex.findall(r"\X", text)))
    return min(largest, int(width / (ems or 1)))


def _width_in_ems(character: str) -> float:
    if unicodedata.east_asian_width(character[0]) in "WF" or character in "MWmw":
        return 1
    return 0.72 if character.isupper() else 0.6
