"""One run of Cloudflare's `cloudflared`, and what its status port says."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory

import gevent

from web.config.settings import SetupError

_HOW_TO_INSTALL = {
    "darwin": "Install it with: brew install cloudflared",
    "win32": "Install it with: winget install Cloudflare.cloudflared, and open a new terminal",
}
_ON_LINUX = "Install its package for your system from https://pkg.cloudflare.com"
# Our own secrets, and whatever would turn a quick tunnel into one of the user's named ones.
_NOT_PASSED_ON = re.compile(r"BLACKJACK_|TUNNEL_(?!EDGE_IP_VERSION)")
# Routine lines, an error that every quick tunnel logs, and failed requests, whose paths hold codes.
_NO_COMPLAINT = re.compile(rb" (INF|WRN|DBG) |origin certificate|dest=|/[tw]/")
_HOSTNAME = re.compile(r"(?:https://)?([a-z0-9.-]+(?::\d+)?)")


def find_program() -> str:
    program = shutil.which("cloudflared")
    if program is None:
        advice = _HOW_TO_INSTALL.get(sys.platform, _ON_LINUX)
        raise SetupError(f"--share needs Cloudflare's cloudflared. {advice}")
    return program


class Cloudflared:
    def __init__(self, program: str, port: int, protocol: str) -> None:
        # The last thing that it complained of since it was last connected.
        self.complaint = ""
        self._status_port = _free_port()
        # Ingress rules in the user's own configuration would override --url, and publish those.
        self._folder = TemporaryDirectory()
        config = Path(self._folder.name, "config.yml")
        config.write_text("no-autoupdate: true\n")
        self._keeper = subprocess.Popen(
            [
                *(sys.executable, "-I", str(Path(__file__).with_name("keeper.py")), program),
                *("tunnel", "--config", str(config), "--no-autoupdate", "--grace-period", "1s"),
                *("--protocol", os.environ.get("TUNNEL_TRANSPORT_PROTOCOL", protocol)),
                *("--metrics", f"127.0.0.1:{self._status_port}"),
                *("--url", f"http://127.0.0.1:{port}"),
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={name: text for name, text in os.environ.items() if not _NOT_PASSED_ON.match(name)},
            start_new_session=True,
        )
        self._reader = gevent.spawn(self._read_log)

    @property
    def is_running(self) -> bool:
        return self._keeper.poll() is None

    def url(self) -> str | None:
        """None unless it is connected now."""
        with suppress(OSError, HTTPException, ValueError, KeyError, TypeError):
            self._ask("/ready")
            if name := _HOSTNAME.fullmatch(json.loads(self._ask("/quicktunnel"))["hostname"]):
                self.complaint = ""
                return f"https://{name[1]}"
        return None

    def close(self) -> None:
        assert self._keeper.stdin
        self._keeper.stdin.close()
        self._keeper.wait()
        if sys.platform != "win32":  # In case it was the keeper that was killed.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._keeper.pid, signal.SIGKILL)
        self._reader.join(timeout=1)
        self._reader.kill()
        self._folder.cleanup()

    def _ask(self, path: str) -> bytes:
        with closing(HTTPConnection("127.0.0.1", self._status_port, timeout=2)) as connection:
            connection.request("GET", path)
            response = connection.getresponse()
            if response.status != 200:
                raise HTTPException(response.status)
            return response.read()

    def _read_log(self) -> None:
        assert self._keeper.stdout
        with self._keeper.stdout as log:
            for raw in log:
                line = "".join(filter(str.isprintable, raw.decode(errors="replace")))[:300]
                if line and not _NO_COMPLAINT.search(raw):
                    self.complaint = line.rpartition(" ERR ")[2]


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
