"""Runs the app on gevent until it is told to stop."""

import logging
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import gevent
from flask import Flask
from gevent.event import Event
from gevent.pywsgi import WSGIHandler, WSGIServer

from blackjack_core import Refusal
from web.record.grader import Grader
from web.services import services

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 0.1
_ROLL_CALL_SECONDS = 1.0
_GRADING_SECONDS = 1.0
_RETRY_SECONDS = 1.0
# Longer than the gap between pings. Without it, a peer that vanishes keeps its descriptor.
_SILENCE_SECONDS = 30


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server(
        (host, port), family=family, backlog=1024, dualstack_ipv6=host == "::"
    )


def run(app: Flask, listener: socket.socket, ready: Callable[[], None]) -> None:
    """Stopping needs no saving: every move was committed when it was made."""
    stop, manager = Event(), services(app).manager
    for number in (signal.SIGINT, signal.SIGTERM):
        gevent.signal_handler(number, stop.set)
    manager.restart_clocks()
    server = WSGIServer(listener, app, handler_class=_Handler, log=None)
    server.start()
    grader = Grader(services(app).history)
    chores = [
        gevent.spawn(_repeat, grader.catch_up, _GRADING_SECONDS),
        gevent.spawn(_repeat, manager.sweep, _SWEEP_SECONDS),
        gevent.spawn(_repeat, services(app).roll_call.call, _ROLL_CALL_SECONDS),
    ]
    ready()
    stop.wait()
    gevent.killall(chores)
    grader.stop()
    server.close()
    manager.store.engine.dispose()


def _repeat(chore: Callable[[], None], seconds: float) -> None:
    while True:
        try:
            chore()
        except Refusal:  # The store has logged why.
            gevent.sleep(_RETRY_SECONDS)
        except Exception:
            log.exception("%s failed", chore.__qualname__)
            gevent.sleep(_RETRY_SECONDS)
        gevent.sleep(seconds)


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
