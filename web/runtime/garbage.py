"""When Python looks for cycles. Every table waits while it does."""

import gc
import sys
from collections.abc import Callable

_GROWTH = 1.25
# Memory blocks that a socket accounts for, with its share of a table. It measures about 400.
_BLOCKS_A_SOCKET = 500
_NEVER = 2**30


class Collector:
    """Python's own schedule pauses for too long, in two ways. It walks the whole heap whenever
    enough objects have aged. And it counts objects made less objects freed, so a great many
    young ones pile up when each move frees as many as it makes."""

    def __init__(self, count_sockets: Callable[[], int]) -> None:
        self._count_sockets = count_sockets
        self._unexplained = self._blocks_beside_sockets()

    def take_over(self) -> None:
        """What the server has imported by now is never walked again."""
        gc.freeze()
        gc.set_threshold(2_000, 5, _NEVER)
        self._unexplained = self._blocks_beside_sockets()

    def collect_young(self, *_change: object) -> None:
        """After each change, while its objects are few and still in the processor's cache."""
        gc.collect(1)

    def collect_if_grown(self) -> None:
        """Moves and closed sockets leave no cycles, so more players are no reason to look."""
        if self._blocks_beside_sockets() > self._unexplained * _GROWTH:
            gc.collect()
            self._unexplained = max(self._unexplained, self._blocks_beside_sockets())

    def _blocks_beside_sockets(self) -> int:
        return sys.getallocatedblocks() - _BLOCKS_A_SOCKET * self._count_sockets()
