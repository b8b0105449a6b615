"""When Python looks for cycles. Every table waits while it walks the whole heap."""

import gc
import sys

_GROWTH = 1.25
_NEVER = 2**30


class Collector:
    """Python would walk it whenever enough objects had aged, which moves cause all the time.

    Those are freed without its help. So here it does only if the heap has really grown.
    """

    def __init__(self) -> None:
        gc.freeze()
        gc.set_threshold(2_000, 5, _NEVER)
        self._blocks = sys.getallocatedblocks()

    def collect_if_grown(self) -> None:
        if sys.getallocatedblocks() > self._blocks * _GROWTH:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
