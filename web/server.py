"""Runs the app on gevent until it is told to stop."""

import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import gevent
from flask import Flask
from gevent.event import Event
from gevent.pywsgi import WSGIHandler, WSGIServer

from blackjack_core import Refusal
from web.runtime.grader import Grader
from web.services import Chore, services

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1.0
_DESCRIPTORS = 10_240
# Longer than the gap between pings. Without it, a peer that vanishes keeps its descriptor.
_SILENCE_SECONDS = 30


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server(
        (host, port), family=family, backlog=1024, dualstack_ipv6=host == "::"
    )


def run(app: Flask, listener: socket.socket, ready: Callable[[], None]) -> None:
    manager, grader = services(app).manager, Grader(services(app).history)
    manager.restart_clocks()
    chores = [
        gevent.spawn(_repeat, each) for each in (*services(app).chores, Chore(grader.catch_up, 1))
    ]
    serve_until_stopped(app, listener, ready)
    # There is nothing to save: every move was committed when it was made.
    gevent.killall(chores)
    grader.stop()
    manager.store.engine.dispose()


def serve_until_stopped(app: Flask, listener: socket.socket, ready: Callable[[], None]) -> None:
    stop = Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        gevent.signal_handler(number, stop.set)
    allow_many_sockets()
    # Every table waits while the collector walks the whole heap: give it less, and less often.
    gc.freeze()
    gc.set_threshold(700, 10, 200)
    server = WSGIServer(listener, app, handler_class=_Handler, log=None)
    server.start()
    ready()
    stop.wait()
    server.close()


def allow_many_sockets() -> None:
    """Shells start programs with as few as 256 descriptors, and let them ask for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, _DESCRIPTORS), hard))


def _repeat(chore: Chore) -> None:
    while True:
        try:
            chore.work()
        except Refusal:  # The store has logged why.
            gevent.sleep(_RETRY_SECONDS)
        except Exception:
            log.exception("a background chore failed")
            gevent.sleep(_RETRY_SECONDS)
        gevent.sleep(chore.seconds)


class _Handler(WSGIHandler):
    def handle(self) -> None:
        # Without this, back-to-back moves wait 40 ms for the peer's delayed ACK.
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.settimeout(_SILENCE_SECONDS)
        with suppress(OSError):
            super().handle()

    def get_environ(self) -> Any:
        # simple-websocket takes the socket from this key. Left to find it, it opens a second one.
        return {**super().get_environ(), "gunicorn.socket": self.socket}

    def log_error(self, msg: str, *args: object) -> None:
        """gevent quotes the request, which may hold a table's code."""

    def handle_error(self, kind: Any, error: BaseException | None, traceback: Any) -> None:
        if not isinstance(error, OSError):  # A peer that hangs up is no fault of ours.
            log.error("request failed", exc_info=error)
        self.close_connection = True
