"""The host's terminal holds up no table, and is told nothing needless."""

import fcntl
import os
import subprocess
from contextlib import suppress

import requests

from tests.support.decks import deck
from tests.support.guests import Guest, deal, table_of
from tests.support.server import Server, clean_environment
from tests.support.waiting import until, until_timers_bring


def is_up(server):
    with suppress(requests.ConnectionError):
        return Guest(server).get("/healthz").status == 200


def test_output_that_nobody_reads_stops_neither_play_nor_the_servers_end(tmp_path):
    server = Server(tmp_path, constants={"web.cli.output.MOST_WAITING": 20})
    unread, pipe = os.pipe()
    os.write(pipe, b"\n" * fcntl.fcntl(pipe, fcntl.F_GETPIPE_SZ))
    options = {"cwd": server.working_dir, "env": clean_environment()}
    with subprocess.Popen(server.command(), stdout=pipe, stderr=pipe, **options) as process:
        try:
            until(lambda: is_up(server), 60)
            (ann,) = table_of(server, 1)
            for _ in range(30):
                page = deal([ann], deck("A K", dealer="T 8"))
            assert page.chips == {"Ann": 145_000}

            def has_caught_up():
                Guest(server).create()
                return b"lines were dropped" in os.read(unread, 1 << 20)

            until(has_caught_up)
            os.set_blocking(pipe, False)
            with suppress(BlockingIOError):
                while os.write(pipe, b"\n" * 512):
                    pass
            os.set_blocking(pipe, True)
            process.terminate()
            assert process.wait(20) == 0
        finally:
            process.kill()


def test_windows_event_loop_has_nothing_to_warn_of(tmp_path, monkeypatch):
    monkeypatch.setenv("GEVENT_LOOP", "libuv")
    with Server(tmp_path, constants={"web.runtime.turns._TURN_SECONDS": 0}) as server:
        (ann,) = table_of(server, 1)
        ann.act("add-bot")
        until_timers_bring(server, ann.code, lambda room: room.table.seats.bets)
        assert ann.get(ann.path + "/recap").status == 200
        server.process.terminate()
        server.process.wait(20)
        assert "Warning" not in server.log
