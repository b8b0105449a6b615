import shutil
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.support.decks import deck
from tests.support.guests import deal, table_of
from tests.support.waiting import until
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
    assert after.due_at >= before.due_at + 20
    assert ann.do("hit").cards("Ann") == ["2S", "3S", "4S"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these to a child")
@pytest.mark.parametrize("stop", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_an_orderly_end_leaves_one_whole_file(own_server, stop):
    (ann,) = table_of(own_server, 1)
    line = ann.connect()
    # SQLite empties its log by itself only when the last connection of all is closed.
    with closing(sqlite3.connect(own_server.database)) as onlooker:
        onlooker.execute("SELECT * FROM keys").fetchall()
        own_server.process.send_signal(getattr(signal, stop))
        assert own_server.process.wait(20) == 0
        copy = shutil.copy(own_server.database, own_server.folder / "copy")
    with closing(sqlite3.connect(copy)) as copied:
        assert copied.execute("SELECT code FROM rooms").fetchall() == [(ann.code,)]
    assert own_server.log.endswith("Stopped. Every table is saved.\n")
    line.close()


@pytest.mark.parametrize(
    "damage",
    ["'[]'", "replace(snapshot, '\"format\":3', '\"format\":99')", "replace(snapshot, '2S', 'XX')"],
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


def test_soon_after_play_stops_the_main_file_is_whole_however_the_server_ends(own_server):
    def rounds_in_a_copy():
        copy = shutil.copy(own_server.database, own_server.folder / "copy")
        with closing(sqlite3.connect(f"file:{copy}?immutable=1", uri=True)) as copied:
            return copied.execute("SELECT count(*) FROM rounds").fetchone()[0]

    (ann,) = table_of(own_server, 1)
    deal([ann], deck("A K", dealer="T 8"))
    until(lambda: ann.get("/healthz") and rounds_in_a_copy())
    own_server.kill()
    assert rounds_in_a_copy() == 1
