"""The whole heap is searched for cycles only when it has grown by more than its sockets explain."""

import gc
import sys
import weakref

import pytest

from web.runtime.garbage import Collector


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def _no_other_collections():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


def collects(collector):
    cycle = weakref.ref(Cycle())
    collector.collect_if_grown()
    return cycle() is None


def grow_heap(share):
    return [object() for _ in range(int(sys.getallocatedblocks() * share))]


def test_much_growth_brings_one_collection_and_a_little_brings_none():
    collector = Collector(lambda: 0)
    kept = grow_heap(0.1)
    assert not collects(collector)
    kept += grow_heap(0.3)
    assert [collects(collector), collects(collector)] == [True, False]


def test_growth_is_no_reason_to_collect_while_sockets_explain_it():
    sockets = []
    collector = Collector(sockets.__len__)
    kept = grow_heap(0.4)
    sockets += range(len(kept) // 400)
    assert not collects(collector)
    sockets.clear()
    assert collects(collector)
