"""A process that imports the server once, and forks each test's server from itself.

It reads one JSON request a line from `forking.py`, and answers each with one line.
"""
# ruff: noqa: E402

from web.__main__ import prepare_process

prepare_process()

import gc
import json
import os
import runpy
import signal
import sys
from importlib import import_module
from pathlib import Path

import gevent
from flask import Flask
from gevent.monkey import get_original
from jinja2 import FileSystemBytecodeCache

from web.store.opening import open_sqlite

# gevent's own versions would need an event loop in this process.
fork, waitpid = get_original("os", ["fork", "waitpid"])


def preload(scratch):
    for module in ("unittest.mock", "web.app", "web.cli.serve", "web.server"):
        import_module(module)
    open_sqlite(scratch / "data").engine.dispose()  # Alembic and SQLAlchemy import more on use.
    # The first server to need a template compiles it for all the others.
    Flask.jinja_options = {"bytecode_cache": FileSystemBytecodeCache(str(scratch))}
    # An import has started an event loop. Servers that inherited it would share its descriptors.
    gevent.get_hub().destroy(destroy_loop=True)
    gc.collect()
    gc.freeze()


def answer_until_forked():
    """Returns only in a new process, with the request that it was forked for."""
    # Ctrl-C reaches this process too, which must still answer while the tests clean up.
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    for request in map(json.loads, sys.stdin.buffer):
        if "poll" in request:
            has_ended, status = waitpid(request["poll"], os.WNOHANG)
            answer = os.waitstatus_to_exitcode(status) if has_ended else None
        elif (answer := fork()) == 0:
            signal.signal(signal.SIGINT, on_interrupt)
            return request
        print(json.dumps(answer), flush=True)
    sys.exit()


def become(module, arguments, log, environment, keyboard):
    """Does what `python -m` would do in a process that had just started."""
    with Path(keyboard).open() as typed, Path(log).open("a") as output:
        for descriptor, file in enumerate((typed, output, output)):
            os.dup2(file.fileno(), descriptor)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv[1:] = arguments
    del sys.modules["web.__main__"]  # runpy would warn that it was loaded already.
    runpy.run_module(module, run_name="__main__")


if __name__ == "__main__":
    preload(Path(sys.argv[1]))
    become(**answer_until_forked())
