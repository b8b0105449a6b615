"""Remembers each view by the values that it was made from, so that it cannot go stale."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, TypeVarTuple

Shown = TypeVarTuple("Shown")
View = TypeVar("View")


class Memory:
    """For one state of a room. It inherits from the last state only the views that it asks for."""

    def __init__(self, before: "Memory | None" = None) -> None:
        self._before: dict[Hashable, Any] = before._known if before else {}
        self._known: dict[Hashable, Any] = {}

    def __call__(self, whose: Hashable, view: Callable[[*Shown], View], *shown: *Shown) -> View:
        """`view(*shown)`, which is made again only if `shown` differs from the last time.

        `whose` tells apart the uses of one view, such as the seats.
        """
        key = view, whose
        last = self._known.get(key) or self._before.get(key)
        made: View = last[1] if last and last[0] == shown else view(*shown)
        self._known[key] = shown, made
        return made

    def same(self, value: View) -> View:
        """The last value of this type, if it is equal. Comparing it again then takes no time."""
        return self(type(value).__name__, _itself, value)


def _itself(value: View) -> View:
    return value
