"""A locked, a full and a damaged database each have their own message, and lose nothing."""

import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from tests.support.commands import blackjack
from tests.support.decks import deck
from tests.support.guests import deal, table_of

TWO_HANDS = deck("2 3", "T 9", dealer="T 8", draws="4")


def health(guest):
    page = guest.get("/healthz")
    return page.status, page.text.strip()


def test_another_programs_lock_refuses_moves_and_holds_up_nothing_else(server):
    ann, bo = guests = table_of(server, 2)
    deal(guests, TWO_HANDS)
    hit, mover, watcher = ann.form("hit"), ann.connect(), bo.connect()
    with closing(sqlite3.connect(server.database)) as other, ThreadPoolExecutor() as pool:
        other.execute("BEGIN IMMEDIATE")
        waiting, answered_meanwhile = pool.submit(mover.emit, "command", hit), 0
        while not waiting.done():
            watcher.catch_up()
            answered_meanwhile += 1
        # A server that blocked on the lock would answer once before it, and once after.
        assert answered_meanwhile > 10
        assert "Another program has locked" in waiting.result()["refusal"]
        assert "Another program has locked" in ann.send("hit").problem
        assert (health(ann), bo.get().in_turn) == ((503, "database locked"), ["Ann"])
        assert ann.path in blackjack("tables", "--data-dir", server.data_dir).stdout
    assert health(ann) == (200, "ok")
    assert ann.do("hit").cards("Ann") == ["2S", "3S", "4S"]


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
def test_a_full_disk_refuses_moves_until_it_is_mended(own_server):
    ann, bo = guests = table_of(own_server, 2)
    deal(guests, TWO_HANDS)
    mover, watcher = ann.connect(), bo.connect()
    seen = len(watcher.catch_up())
    process, no_limit = psutil.Process(own_server.process.pid), psutil.RLIM_INFINITY

    process.rlimit(psutil.RLIMIT_FSIZE, (4096, no_limit))
    assert "disk is full" in mover.send("hit")["refusal"]
    assert "disk is full" in ann.send("hit").problem
    assert health(ann) == (503, "database full")
    assert len(watcher.catch_up()) == seen

    process.rlimit(psutil.RLIMIT_FSIZE, (no_limit, no_limit))
    assert health(ann) == (200, "ok")
    assert ann.do("hit").cards("Ann") == ["2S", "3S", "4S"]


def test_a_damaged_file_is_named_as_that(own_server):
    (ann,) = table_of(own_server, 1)
    deal([ann], deck("T 9", dealer="T 8"))
    stand = ann.form("stand")
    own_server.process.terminate()
    own_server.process.wait()
    ((page,),) = own_server.sql("SELECT rootpage FROM sqlite_master WHERE name = 'results'")
    with own_server.database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    own_server.start()
    assert "is damaged" in ann.post(ann.path, stand).problem
    assert health(ann) == (503, "database damaged")
    # Or a Hit would be refused only when its card ended the round, and so give the card away.
    assert "is damaged" in ann.send("say", text="hi").problem
    assert ann.get().in_turn == ["Ann"]
