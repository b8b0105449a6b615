import signal
import sys

import psutil
import pytest

from tests.support.decks import deck
from tests.support.guests import deal, table_of
from tests.tools.kills import play_through_kills

TWO_HANDS = deck("2 3", "T 9", dealer="T 8", draws="4")


def test_kills_under_play_lose_nothing(own_server):
    assert play_through_kills(own_server, kills=4)["acknowledged moves"] > 0


def test_a_restart_resumes_the_round_with_a_fresh_clock(own_server):
    ann, _bo = guests = table_of(own_server, 2)
    deal(guests, TWO_HANDS)
    before = own_server.room(ann.code)
    own_server.kill()
    own_server.advance(20)
    own_server.start()
    after = own_server.room(ann.code)
    assert after.table == before.table
    assert after.deadline >= before.deadline + 20
    assert ann.do("hit").cards("Ann") == ["2S", "3S", "4S"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these to a child")
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_stops_it_cleanly_with_sockets_open(own_server, stop):
    (ann,) = table_of(own_server, 1)
    line = ann.connect()
    own_server.process.send_signal(stop)
    assert own_server.process.wait(20) == 0
    assert "Stopped" in own_server.log
    line.close()


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
def test_a_failed_write_refuses_the_move_until_it_is_mended(own_server):
    ann, bo = guests = table_of(own_server, 2)
    deal(guests, TWO_HANDS)
    mover, watcher = ann.connect(), bo.connect()
    decision, seen = own_server.room(ann.code).decision, len(watcher.catch_up())
    process, no_limit = psutil.Process(own_server.process.pid), psutil.RLIM_INFINITY

    process.rlimit(psutil.RLIMIT_FSIZE, (4096, no_limit))
    assert "cannot save right now" in mover.send("hit", decision=decision)["refusal"]
    assert "cannot save right now" in ann.send("hit").problem
    assert len(watcher.catch_up()) == seen

    process.rlimit(psutil.RLIMIT_FSIZE, (no_limit, no_limit))
    assert ann.do("hit", decision=decision).cards("Ann") == ["2S", "3S", "4S"]


@pytest.mark.parametrize(
    "damage",
    ["'{'", "replace(snapshot, '\"format\":1', '\"format\":99')", "replace(snapshot, '2S', 'XX')"],
)
def test_an_unreadable_table_is_left_alone_and_harms_no_other(own_server, damage):
    ann, _bo = guests = table_of(own_server, 2)
    deal(guests, TWO_HANDS)
    broken = ann.code
    ann.create()
    own_server.kill()
    own_server.sql(f"UPDATE rooms SET snapshot = {damage}, due_at = 0 WHERE code = ?", broken)
    row = own_server.sql("SELECT * FROM rooms WHERE code = ?", broken)
    own_server.start()
    assert "cannot be read" in ann.post(f"/t/{broken}", {"command": "delete"}).text
    assert ann.do("bet", amount=1_000).chips == {"Ann": 99_000}
    assert len(ann.get("/").select(".my-tables a")) == 1
    assert own_server.sql("SELECT * FROM rooms WHERE code = ?", broken) == row
    assert broken not in own_server.log
