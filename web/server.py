"""Runs the app on gevent until it is told to stop."""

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

from web.app import App
from web.http.tunnel.entrance import entrance_to
from web.http.tunnel.supervisor import Supervisor
from web.live.internals import require_internals
from web.live.websocket import SOCKET_KEY
from web.views.rendering import load_everything

log = logging.getLogger(__name__)

_DESCRIPTORS = 10_240
_REQUEST_BUFFER_BYTES = 1024
# How long a peer may be silent: longer than the gap between pings. A peer that vanishes would
# otherwise keep its descriptor.
_SILENCE_SECONDS = 30
# After a restart, the pages that were cut off come first.
_WARM_UP_AFTER_SECONDS = 3
# Ctrl-C, `kill`, a terminal that is closed, and Ctrl-\ or Ctrl-Break, where the system has them.
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
# libuv reports a closed Windows console under SIGHUP's number, for which Python there has no name.
_CONSOLE_CLOSED = 1


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server(
        (host, port), family=family, backlog=1024, dualstack_ipv6=host == "::"
    )


def run(
    app: App, listener: socket.socket, ready: Callable[[], None], tunnel: Supervisor | None
) -> bool:
    """Returns whether the database was left as one whole file."""
    if app.lock.is_first:
        app.timekeeper.restart_clocks()
    app.collector.take_over()
    jobs = [gevent.spawn(job.repeat) for job in app.jobs]
    jobs.append(gevent.spawn_later(_WARM_UP_AFTER_SECONDS, _warm_up, app.flask))
    if tunnel:
        jobs.append(gevent.spawn(_serve_through, tunnel, app.flask))
    try:
        serve_until_stopped(app.flask, listener, ready)
    finally:
        # There is nothing to save: every move was committed when it was made.
        gevent.killall(jobs)
        app.timekeeper.stop()
        app.grader.stop()
        for worker in app.workers:
            worker.stop()
        is_whole = app.database.close()
    return is_whole


def serve_until_stopped(app: Flask, listener: socket.socket, ready: Callable[[], None]) -> None:
    require_internals("gevent", WSGIHandler, "handle", "get_environ", "log_error", "handle_error")
    stop = _stop_event()
    allow_many_sockets()
    server = WSGIServer(listener, app, handler_class=_Handler, log=None)
    server.start()
    ready()
    stop.wait()
    server.close()


def _warm_up(app: Flask) -> None:
    """In a thread, since one template can take longer than a table should wait."""
    gevent.get_hub().threadpool.apply(load_everything, (app.jinja_env,))


def _serve_through(tunnel: Supervisor, app: Flask) -> None:
    listener = listen("127.0.0.1", 0)
    server = WSGIServer(listener, entrance_to(app), handler_class=_Handler, log=None)
    server.start()
    try:
        tunnel.keep_open(listener.getsockname()[1])
    finally:
        server.close()


def allow_many_sockets() -> None:
    """Shells start programs with as few as 256 descriptors, and let them ask for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _DESCRIPTORS if hard == resource.RLIM_INFINITY else min(hard, _DESCRIPTORS)
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def _stop_event() -> Event:
    stop = Event()
    for name in _STOP_SIGNALS:
        number = getattr(signal, name, None)
        # `nohup` asks a program to outlive its terminal by starting it with SIGHUP ignored.
        if number and not (name == "SIGHUP" and signal.getsignal(number) is signal.SIG_IGN):
            gevent.signal_handler(number, stop.set)
    if sys.platform == "win32":
        gevent.signal_handler(_CONSOLE_CLOSED, stop.set)
    return stop


class _Handler(WSGIHandler):
    def __init__(self, connection: Any, address: Any, server: Any) -> None:
        super().__init__(connection, address, server)
        # A WebSocket keeps its request's buffer for as long as it is open.
        self.rfile.close()
        self.rfile = connection.makefile("rb", _REQUEST_BUFFER_BYTES)

    def handle(self) -> None:
        # Nagle's algorithm would make back-to-back moves wait 40 ms for the peer's delayed ACK.
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.settimeout(_SILENCE_SECONDS)
        with suppress(OSError):
            super().handle()

    def get_environ(self) -> Any:
        environ = {**super().get_environ(), SOCKET_KEY: self.socket}
        # Many proxies say `Connection: upgrade` of every request, and gevent would then read a
        # form until the proxy hung up.
        if "HTTP_UPGRADE" not in environ:
            environ["wsgi.input"] = self.wsgi_input
        return environ

    def log_error(self, msg: str, *args: object) -> None:
        """Logs nothing, because gevent quotes the request, which may hold a table's code."""

    def handle_error(self, kind: Any, error: BaseException | None, traceback: Any) -> None:
        if not isinstance(error, OSError):  # A peer that hangs up is no fault of ours.
            log.error("request failed", exc_info=error)
        self.close_connection = True
