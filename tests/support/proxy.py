"""A small reverse proxy on loopback, which passes WebSockets on."""

import socket
import threading
from contextlib import suppress
from http.client import parse_headers
from socketserver import StreamRequestHandler, ThreadingTCPServer


class Proxy(ThreadingTCPServer):
    """`change` takes a request's path and headers. It may edit those, and returns the new path."""

    daemon_threads = True

    def __init__(self, origin_port, change, adds="Via: proxy"):
        """`adds` is a header for every response. It comes last, and so overrides the server's."""
        self.adds = adds.encode()
        super().__init__(("127.0.0.1", 0), _Relay)
        self.origin_port, self.change, self.port = origin_port, change, self.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_error):
        self.shutdown()
        self.server_close()


class _Relay(StreamRequestHandler):
    def handle(self):
        with suppress(OSError, ValueError):
            method, path, version = self.rfile.readline().decode().split()
            headers = parse_headers(self.rfile)
            path = self.server.change(path, headers)
            if "Upgrade" not in headers:  # One request to a connection, so that each is changed.
                del headers["Connection"]
                headers["Connection"] = "close"
            lines = [f"{method} {path} {version}", *(f"{k}: {v}" for k, v in headers.items())]
            with socket.create_connection(("127.0.0.1", self.server.origin_port)) as origin:
                origin.sendall("\r\n".join([*lines, "", ""]).encode())
                threading.Thread(target=_copy, args=(self.rfile.read1, origin), daemon=True).start()
                if "Upgrade" not in headers:
                    head, end, rest = origin.recv(65_536).partition(b"\r\n\r\n")
                    head = b"\r\n".join([head, b"Connection: close", self.server.adds])
                    self.connection.sendall(head + end + rest)
                _copy(origin.recv, self.connection)


def _copy(read, target):
    with suppress(OSError, ValueError):
        while data := read(65_536):
            target.sendall(data)
    with suppress(OSError):
        target.shutdown(socket.SHUT_RDWR)
