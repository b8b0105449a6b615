"""A part's HTML as a patch on what a screen already has. static/js/live/patches.js undoes it.

The base is the HTML last sent for the same element and template, followed by the last for that
template at any element: one seat's change is much like the next one's. A socket's first
update is no base for later ones. Base and HTML are cut into
pieces before every tag and data attribute. A patch lists, in order, new text and `[start, stop]`
ranges of the base's pieces.
"""

from functools import lru_cache

import msgspec

Patch = list[str | list[int]]

# Screens that are level with each other are sent the same patches, one after another.
_PATCHES_KEPT = 128
# A range takes about this many characters to write, so a shorter run is sent as text.
_WORTH_A_RANGE = 12


class Sent:
    """The HTML that one screen has for bases."""

    def __init__(self) -> None:
        self._latest: dict[str, str] = {}

    def patch_to(self, html: str, key: str, template: str) -> msgspec.Raw:
        own, other = self._latest.get(key, ""), self._latest.get(template, "")
        self._latest[key] = self._latest[template] = html
        return _encoded_patch(own, other, html)


@lru_cache(_PATCHES_KEPT)
def _encoded_patch(own: str, other: str, html: str) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(patch(own if own == other else own + other, html)))


def patch(old_html: str, new_html: str) -> Patch:
    """
    >>> patch('<p class="a long one" data-n="1">A', '<p class="a long one" data-n="2">A')
    [[0, 1], ' data-n="2">A']
    """
    old, new = _pieces(old_html), _pieces(new_html)
    places = dict(zip(reversed(old), range(len(old) - 1, -1, -1), strict=True))
    steps: Patch = []
    sent = at = shift = 0
    while at < len(new):
        # A changed piece is most often followed by what followed the piece that it replaced.
        is_in_step = at + shift < len(old) and old[at + shift] == new[at]
        start = at + shift if is_in_step else places.get(new[at])
        length = 0 if start is None else _run(old, start, new, at)
        if start is None or len("".join(new[at : at + length])) <= _WORTH_A_RANGE:
            at += 1
            continue
        # The pieces just before the match may be common ones, which `places` found elsewhere.
        stop, end = start + length, at + length
        while at > sent and start and old[start - 1] == new[at - 1]:
            start, at = start - 1, at - 1
        steps += ["".join(new[sent:at]), [start, stop]]
        sent, at, shift = end, end, stop - end
    return [step for step in (*steps, "".join(new[sent:])) if step]


def _pieces(html: str) -> list[str]:
    """A part begins with its tag, and has no NUL in it."""
    return html.replace("<", "\0<").replace(" data-", "\0 data-").split("\0")[1:]


def _run(old: list[str], start: int, new: list[str], at: int) -> int:
    """How many pieces are the same from these two places on."""
    length, most = 1, min(len(old) - start, len(new) - at)
    while length < most and old[start + length] == new[at + length]:
        length += 1
    return length
