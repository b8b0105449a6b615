"""Remembers each view by the values that it was made from, so that it cannot go stale.

"Bo" and "BO" are equal names. A view that spells one is also given its `Member` or the room's
`People`, which differ whenever someone new has taken the name.
"""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, TypeVarTuple

Shown = TypeVarTuple("Shown")
View = TypeVar("View")


class Memory:
    """The views of one state of a room. One that the next state does not ask for is forgotten."""

    def __init__(self, before: "Memory | None" = None) -> None:
        self._before: dict[Hashable, Any] = before._known if before else {}
        self._known: dict[Hashable, Any] = {}

    def __call__(self, whose: Hashable, view: Callable[[*Shown], View], *shown: *Shown) -> View:
        """`view(*shown)`, which is made again only if `shown` differs from the last time.

        `whose` tells apart the uses of one view, such as the seats.
        """
        key = view, whose
        entry = self._known.get(key) or self._before.get(key)
        if entry is None or entry[1] != shown:
            entry = key, shown, view(*shown)
        # Keeping the old entry, key and all, leaves nothing new for the collector to walk.
        self._known[entry[0]] = entry
        made: View = entry[2]
        return made

    def same(self, value: View) -> View:
        """`value`, or last time's equal one. An object is quicker to compare with itself."""
        return self(type(value).__name__, _itself, value)


def _itself(value: View) -> View:
    return value
