"""Keeps a tunnel running, and says when it comes and goes."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field

from web.http.tunnel.cloudflared import Cloudflared

_LOOK_SECONDS = 0.25
_LONGEST_PAUSE_SECONDS = 60
# How long a new tunnel has to connect, before the other protocol is tried.
_CONNECT_SECONDS = 20
# cloudflared reconnects by itself, under the same name. After this long it is started afresh.
_PATIENCE_SECONDS = 60
# A name reaches DNS a few seconds after its tunnel is ready, and a router that is asked sooner can
# remember it as missing for half an hour. So the link is held back, and we never look it up.
_NAME_SECONDS = 10
# HTTP/2 is over TCP, which more networks let out than QUIC's UDP. A quick tunnel tries only one.
_PROTOCOLS = ("http2", "quic")


@dataclass(frozen=True)
class Supervisor:
    program: str
    # The tunnel's address, each time that it has a new one, and None when it has ended.
    moved: Callable[[str | None], None]
    tell: Callable[[str], None]
    local_url: str
    # The first is the one in use.
    _protocols: deque[str] = field(default_factory=lambda: deque(_PROTOCOLS))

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
            with closing(Cloudflared(self.program, port, self._protocols[0])) as tunnel:
                if url := self._connect(tunnel):
                    self._publish(tunnel, url)
                else:
                    self._protocols.rotate()
                is_running = tunnel.is_running
        except OSError as error:
            return str(error)
        ending = "could not connect (it needs port 7844, outwards)" if is_running else "stopped"
        return f"cloudflared {ending}. {tunnel.complaint}".strip()

    def _connect(self, tunnel: Cloudflared) -> str | None:
        give_up_at = time.monotonic() + _CONNECT_SECONDS
        while tunnel.is_running and time.monotonic() < give_up_at:
            if url := tunnel.url():
                return url
            time.sleep(_LOOK_SECONDS)
        return None

    def _publish(self, tunnel: Cloudflared, url: str) -> None:
        """A quick tunnel keeps one name for as long as it runs."""
        self.tell(f"Connected. The link follows in {_NAME_SECONDS} s, when its name has spread.")
        time.sleep(_NAME_SECONDS)
        if tunnel.is_running:
            self.moved(url)
            self._watch(tunnel)
            self.moved(None)

    def _watch(self, tunnel: Cloudflared) -> None:
        was_up, up_at = True, time.monotonic()
        while tunnel.is_running and time.monotonic() < up_at + _PATIENCE_SECONDS:
            is_up = bool(tunnel.url())
            if is_up and not was_up:
                self.tell("The public link is back.")
            elif was_up and not is_up and tunnel.is_running:
                self.tell("The public link has lost its connection. Local play goes on.")
            was_up, up_at = is_up, time.monotonic() if is_up else up_at
            time.sleep(4 * _LOOK_SECONDS if is_up else _LOOK_SECONDS)
