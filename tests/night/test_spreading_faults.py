"""A fault in one job or one screen stays there."""

import subprocess
import sys
from types import SimpleNamespace

from blackjack_core import CLASSIC, Name
from tests.support.managers import manager_on
from tests.support.server import ROOT
from web.live import broadcast
from web.live.screens import Screen, Screens
from web.store.opening import open_sqlite

WITH_A_WORKER = """
from web.__main__ import prepare_process
prepare_process()
import os, gevent
from web.runtime.worker import Worker, WorkerError
worker = Worker()
"""


def printed_by(script):
    """In a process of its own, because the worker needs gevent's patches."""
    command = [sys.executable, "-c", WITH_A_WORKER + script]
    return subprocess.check_output(command, cwd=ROOT, text=True, timeout=60).split()


def test_a_job_of_many_parts_takes_turns_with_another():
    script = """
def job(name, parts):
    for _ in range(parts):
        print(worker.run(str, name))
gevent.joinall([gevent.spawn(job, "long", 4), gevent.spawn(job, "short", 2)])
"""
    assert printed_by(script) == ["long", "short", "long", "short", "long", "long"]


def test_an_exception_goes_to_whoever_asked_and_the_worker_lives():
    script = """
pid = worker.run(os.getpid)
try:
    worker.run(divmod, 1, 0)
except WorkerError as error:
    print("ZeroDivisionError" in str(error), worker.run(os.getpid) == pid)
"""
    assert printed_by(script) == ["True", "True"]


def test_a_saved_move_is_heard_of_though_its_scene_cannot_be_built(tmp_path, monkeypatch, caplog):
    manager, screens, heard = manager_on(open_sqlite(tmp_path)), Screens(), []
    code = manager.create("ann", Name("Ann"), CLASSIC).code
    screens.add(Screen("sid", code, "ann", "en"))
    monkeypatch.setattr(broadcast, "Scene", lambda *_room: 1 / 0)
    screen = broadcast.Broadcast(
        screens, SimpleNamespace(), lambda event, *_rest: heard.append(event), manager.clock
    )
    manager.listeners += [screen.announce, lambda *_change: heard.append("the timekeeper")]
    manager.relay = lambda *_change: heard.append("other processes")
    assert manager.act(code, "ann", {"command": "bet", "amount": "1000"}).version == 2
    assert heard == ["reload", "the timekeeper", "other processes"]
    assert "ZeroDivisionError" in caplog.text
