"""A stand-in for `cloudflared` and Cloudflare's edge, on loopback. It contacts nothing else.

It behaves as cloudflared's quick_tunnel.go, metrics.go and configuration.go do. Its edge speaks
plain HTTP, and takes a visitor's address from `X-Visitor`. Files in $STAND_IN steer it.
"""

import argparse
import json
import os
import secrets
import signal
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from tests.support.proxy import Proxy

FOLDER = Path(os.environ["STAND_IN"])
HOSTNAME = f"{secrets.token_hex(4)}.trycloudflare.test"


class Status(BaseHTTPRequestHandler):
    def do_GET(self):
        is_ready = not any((FOLDER / each).exists() for each in ("cut-off", self.server.blocked_by))
        self.send_response(503 if self.path == "/ready" and not is_ready else 200)
        self.end_headers()
        self.wfile.write(json.dumps({"hostname": HOSTNAME}).encode())

    def log_message(self, *_line):
        pass


def as_the_edge_would(path, headers):
    forwarded = [*headers.get_all("X-Forwarded-For", []), headers.get("X-Visitor", "203.0.113.9")]
    del headers["X-Forwarded-For"]
    headers["X-Forwarded-For"], headers["X-Forwarded-Proto"] = ",".join(forwarded), "https"
    print(f"2027-01-01T00:00:00Z ERR Request failed dest=https://{HOSTNAME}{path}", flush=True)
    return path


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true", required=True)
    parser.add_argument("--config", type=Path, default=FOLDER / "users-own.yml")
    parser.add_argument("--protocol", choices=["quic", "http2"], default="quic")
    for flag in ("--grace-period", "--metrics", "--url"):
        parser.add_argument(flag, required=True)
    given = parser.parse_args()
    if "ingress:" in given.config.read_text() or "TUNNEL_NAME" in os.environ:
        sys.exit("This would have published one of the user's own services.")
    if (FOLDER / "refused").exists():
        sys.exit("failed to request quick Tunnel: 429 Too Many Requests")
    if (FOLDER / "stubborn").exists():
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    print("2027-01-01T00:00:00Z ERR Cannot determine default origin certificate path.", flush=True)
    host, _colon, port = given.metrics.partition(":")
    with Proxy(urlsplit(given.url).port, as_the_edge_would) as edge:
        facts = {"pid": os.getpid(), "port": edge.port, "hostname": HOSTNAME}
        (FOLDER / "running.json").write_text(json.dumps(facts))
        status = HTTPServer((host, int(port)), Status)
        status.blocked_by = f"no-{given.protocol}"
        status.serve_forever()


if __name__ == "__main__":
    main()
