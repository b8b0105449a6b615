"""Keeps a tunnel running, and says when it comes and goes."""

import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass

from web.http.tunnel.cloudflared import Cloudflared

_LOOK_SECONDS = 0.25
_LONGEST_PAUSE_SECONDS = 60
# cloudflared reconnects by itself, under the same name. After this long it is started afresh.
_PATIENCE_SECONDS = 60


@dataclass(frozen=True)
class Supervisor:
    program: str
    # The tunnel's address, each time that it has a new one, and None when it has ended.
    moved: Callable[[str | None], None]
    tell: Callable[[str], None]
    local_url: str

    def keep_open(self, port: int) -> None:
        """Runs until its greenlet is killed, which ends the tunnel too."""
        pause = 1
        while True:
            started_at = time.monotonic()
            why = self._run_once(port)
            pause = 1 if time.monotonic() - started_at > 2 * _PATIENCE_SECONDS else pause
            self.tell(f"The public link is down: {why}")
            self.tell(f"Local play goes on at {self.local_url}. Trying again in {pause} s.")
            time.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)

    def _run_once(self, port: int) -> str:
        try:
            with closing(Cloudflared(self.program, port)) as tunnel:
                if self._watch(tunnel):
                    self.moved(None)
                ending = "could not connect" if tunnel.is_running else "stopped"
        except OSError as error:
            return str(error)
        return f"cloudflared {ending}. {tunnel.complaint}".strip()

    def _watch(self, tunnel: Cloudflared) -> bool:
        """Returns whether it ever had an address."""
        address, was_up, up_at = None, False, time.monotonic()
        while tunnel.is_running and time.monotonic() < up_at + _PATIENCE_SECONDS:
            url = tunnel.url()
            if url and url != address:
                self.moved(address := url)
            elif url and not was_up:
                self.tell("The public link is back.")
            elif was_up and not url and tunnel.is_running:
                self.tell("The public link has lost its connection. Local play goes on.")
            was_up, up_at = bool(url), time.monotonic() if url else up_at
            time.sleep(4 * _LOOK_SECONDS if url else _LOOK_SECONDS)
        return address is not None
