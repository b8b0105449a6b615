"""Starts a process by forking `preloaded.py`, which saves the second that its imports take."""

import atexit
import json
import os
import signal
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from tests.support.waiting import until

# Windows cannot fork, and the system libraries of macOS are not safe to use after a fork.
CAN_FORK = sys.platform == "linux"
# Python and gevent read these variables as they load, so other values need another parent.
_READ_AT_IMPORT = ("PYTHON", "GEVENT_")

_one_at_a_time = Lock()


class Forked:
    """A real process that runs `python -m module`, with the methods of `Popen` that tests use."""

    def __init__(self, module, arguments, log, environment, keyboard=os.devnull):
        early = {name: text for name, text in environment.items() if _is_read_at_import(name)}
        with _one_at_a_time:
            self._parent = _parent_with(frozenset(early.items()))
        self.returncode = None
        self.pid = self._ask(
            module=module,
            arguments=arguments,
            log=str(log),
            environment=environment,
            keyboard=str(keyboard),
        )

    def poll(self):
        if self.returncode is None:
            self.returncode = self._ask(poll=self.pid)
        return self.returncode

    def wait(self, timeout=60):
        until(lambda: self.poll() is not None, timeout)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def _ask(self, **request):
        with _one_at_a_time:
            print(json.dumps(request), file=self._parent.stdin, flush=True)
            answer = self._parent.stdout.readline()
        assert answer, "the process that forks the servers has ended"
        return json.loads(answer)


def _is_read_at_import(name):
    return name.startswith(_READ_AT_IMPORT)


@cache
def _parent_with(early_variables):
    others = {name: text for name, text in os.environ.items() if not _is_read_at_import(name)}
    scratch = TemporaryDirectory()
    parent = subprocess.Popen(
        [sys.executable, "-m", "tests.support.preloaded", scratch.name],
        cwd=Path(__file__).parents[2],
        env=others | dict(early_variables),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    atexit.register(scratch.cleanup)
    atexit.register(parent.communicate)  # It ends when its input does.
    return parent
