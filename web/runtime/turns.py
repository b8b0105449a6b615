"""Long work in a request, done a little at a time so that it holds up no table."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

import gevent

Item = TypeVar("Item")

_TURN_SECONDS = 0.004
# The shortest wait that Windows' event loop takes without a warning. A pause of zero would end
# before the sockets were looked at.
SHORTEST_WAIT_SECONDS = 0.001


def in_turns(items: Iterable[Item]) -> Iterator[Item]:
    """Whoever goes through these gives way to everything else every few milliseconds."""
    ends = time.perf_counter() + _TURN_SECONDS
    for item in items:
        yield item
        if time.perf_counter() > ends:
            gevent.sleep(SHORTEST_WAIT_SECONDS)
            ends = time.perf_counter() + _TURN_SECONDS
