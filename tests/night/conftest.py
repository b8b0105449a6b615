import pytest

from tests.support.waiting import until


class Night:
    """Lets time pass for one table. The server's clock jumps, so nobody sleeps."""

    def __init__(self, server):
        self.server = server

    def run_out_the_clock(self, code):
        before = self.server.room(code)
        self.server.advance_to(before.deadline)
        until(lambda: self.server.room(code).decision > before.decision)

    def until_away(self, guest, name):
        """For a guest with no socket open."""
        self.server.advance(31)
        until(lambda: name not in map(str, self.server.room(guest.code).present))


@pytest.fixture
def night(server):
    return Night(server)
