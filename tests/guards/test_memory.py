"""What is over must not stay in the server's memory."""

import re
import signal
import sys

import pytest

from blackjack_core.amounts import is_amount, read_amount
from tests.support.guests import deal, table_of
from tests.support.server import Server
from tests.support.waiting import until


def objects_in_old_cycles(server):
    """Those left since this was last asked."""

    def reports():
        return re.findall(r"Objects in old cycles: (\d+)\n", server.log)

    before = len(reports())
    server.process.send_signal(signal.SIGUSR1)
    return int(until(lambda: reports()[before:])[0])


def visit(server):
    """Two friends open a table and play a round. One says goodbye, and the other vanishes."""
    ann, ben = guests = table_of(server, 2)
    lines = [guest.connect() for guest in guests]
    deal(guests, "TH TD 9C 9H 9D 8C")
    assert "refusal" in lines[1].send("stand", decision="none")
    assert [line.send("stand") for line in lines] == [{}, {}]
    lines[0].close()
    lines[1].socket.shutdown()
    until(lambda: "blackjack_sockets 0.0" in ann.get("/metrics").text)
    ann.http.close()
    ben.http.close()


@pytest.mark.skipif(not hasattr(signal, "SIGUSR1"), reason="needs SIGUSR1")
def test_rounds_and_closed_sockets_leave_no_cycles(tmp_path):
    """The server seldom looks for old ones."""
    with Server(tmp_path, metrics=True, reports_cycles=True) as server:
        visit(server)  # Imports and compiled templates leave some, once.
        objects_in_old_cycles(server)
        for _ in range(5):
            visit(server)
        assert objects_in_old_cycles(server) == 0


@pytest.mark.parametrize("reader", [is_amount, read_amount])
def test_no_cache_keeps_a_long_text_that_someone_typed(reader):
    typed = "1000".ljust(15_000)
    references = sys.getrefcount(typed)
    reader(typed)
    assert sys.getrefcount(typed) == references
