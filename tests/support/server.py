"""A server in a process of its own, on loopback."""

import json
import os
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from tests.support.forking import CAN_FORK, Forked
from tests.support.waiting import until
from web.store import codec
from web.store.opening import FILE_NAME

ROOT = Path(__file__).parents[2]
_STACKED_SERVER = "tests.support.stacked_server"


def clean_environment(**added):
    kept = {name: value for name, value in os.environ.items() if not name.startswith("BLACKJACK_")}
    kept.pop("PYTHONDONTWRITEBYTECODE", None)  # Each of many starts would compile everything again.
    return kept | added


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    working_dir = ROOT

    def __init__(self, folder, **settings):
        self.port = free_port()
        self.folder, self.settings = folder, {"port": self.port, **settings}
        self.data_dir = folder / "data"
        self.database = self.data_dir / FILE_NAME
        self._log = folder / "log"
        self._ahead = 0
        folder.mkdir(exist_ok=True)
        self.stack("")
        self.advance(0)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_error):
        self.kill()
        assert "Traceback" not in self.log, self.log

    def command(self):
        arguments = [str(self.folder), json.dumps(self.settings)]
        return [sys.executable, "-m", _STACKED_SERVER, *arguments]

    def start(self):
        self._log.touch()
        starts = self.log.count("Ctrl-C stops")
        self.process = self._launch(self.command(), clean_environment())
        until(
            lambda: self.log.count("Ctrl-C stops") > starts or self.process.poll() is not None, 60
        )
        assert self.process.poll() is None, self.log
        return self

    def _launch(self, command, environment):
        if CAN_FORK and _STACKED_SERVER in command:
            _python, _flag, module, *arguments = command
            return Forked(module, arguments, self._log, environment)
        with self._log.open("a") as log:
            return subprocess.Popen(
                command, cwd=self.working_dir, stdout=log, stderr=log, env=environment
            )

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def now(self):
        """With the setting `stopped_at`, only `advance` moves the clock."""
        return (self.settings.get("stopped_at") or time.time()) + self._ahead

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    def take_log(self):
        """Empties the log, so that a traceback which the test expects does not fail it."""
        log = self.log
        self._log.write_text("")
        return log

    def fail_next_render(self):
        """Needs the setting `can_fail_renders`."""
        self._write("fail", "")

    def stack(self, cards):
        """The top of every shoe from now on."""
        self._write("deck", cards)

    def announce(self, code, twist):
        """The round that this table is betting on will be this twist."""
        snapshot = "json_set(snapshot, '$.table.lineup.announced', ?)"
        change = f"UPDATE rooms SET snapshot = {snapshot}, version = version + 1 WHERE code = ?"
        self.sql(change, twist, code)

    def advance(self, seconds):
        self._ahead += seconds
        self._write("clock", str(self._ahead))

    def advance_to(self, moment):
        self.advance(moment - self.now)

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.database, timeout=10)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    def room(self, code):
        """The room as it is committed."""
        tables = "rooms LEFT JOIN unseated USING (code)"
        (row,) = self.sql(f"SELECT version, snapshot, people FROM {tables} WHERE code = ?", code)
        return replace(codec.decode(*row[1:]), version=row[0])

    def _write(self, name, text):
        (self.folder / "next").write_text(text)
        (self.folder / "next").replace(self.folder / name)


class Installed(Server):
    """The `blackjack` command itself, with a fair deck, run from outside the checkout."""

    def __init__(self, folder, *arguments, program=(sys.executable, "-m", "web")):
        super().__init__(folder)
        self.working_dir = folder
        self._command = [*program, *arguments]

    def command(self):
        place = ["--host", "127.0.0.1", "--port", str(self.port)]
        return [*self._command, *place, "--data-dir", str(self.data_dir)]
