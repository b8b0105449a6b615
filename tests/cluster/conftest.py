from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import redis

from tests.support.daemons import Nginx, Redis
from tests.support.server import Server
from web.store.opening import open_postgresql
from web.store.rooms import RoomStore


class Cluster:
    """Two processes behind nginx. To a guest it is a server, and so is each process."""

    def __init__(self, processes, nginx, bus, database):
        self.processes, self.redis, self.database = processes, bus, database
        self.port, self.url = nginx.port, f"http://127.0.0.1:{nginx.port}"
        self._opened = open_postgresql(database)
        self.engine = self._opened.engine
        for process in processes:
            process.room = self.room

    def room(self, code):
        return RoomStore(self._opened).load(code)

    @property
    def now(self):
        return self.processes[0].now

    def stack(self, cards):
        for process in self.processes:
            process.stack(cards)

    def advance(self, seconds):
        for process in self.processes:
            process.advance(seconds)

    def advance_to(self, moment):
        for process in self.processes:
            process.advance_to(moment)


@pytest.fixture(scope="module")
def _shared_cluster(postgresql, tmp_path_factory):
    """Both processes start at once on an empty database."""
    tmp_path = tmp_path_factory.mktemp("cluster")
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        bus, database = stack.enter_context(Redis()), postgresql.new_database()
        settings = {"database": database, "redis": bus.url, "trusted_proxies": ["127.0.0.1"]}
        processes = [Server(tmp_path / name, secret_key="k" * 32, **settings) for name in "ab"]
        list(pool.map(stack.enter_context, processes))
        cluster = Cluster(processes, stack.enter_context(Nginx(processes)), bus, database)
        stack.callback(cluster.engine.dispose)
        yield cluster


@pytest.fixture
def cluster(_shared_cluster):
    """Shared by a module's tests, each of which finds both processes up and no limit spent."""
    _shared_cluster.stack("")
    for process in _shared_cluster.processes:
        if process.process.poll() is not None:
            process.start()
    with redis.Redis.from_url(_shared_cluster.redis.url) as client:
        for key in client.keys("*:codes:*"):
            client.delete(key)
    return _shared_cluster
