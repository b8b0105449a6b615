"""PostgreSQL, Redis and nginx, each started on loopback in a folder of its own."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

import psycopg

from tests.support.programs import missing
from tests.support.server import ROOT, free_port
from tests.support.waiting import until

IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0


def find(program):
    debian = [*map(str, Path("/usr/lib/postgresql").glob("*/bin")), "/usr/sbin"]
    return shutil.which(program, path=os.pathsep.join([os.environ["PATH"], *debian])) or missing(
        program
    )


class Daemon:
    user = None
    stop_signal = signal.SIGTERM

    def __enter__(self):
        self.port, self.folder = free_port(), Path(tempfile.mkdtemp())
        self.prepare()
        self.start()
        return self

    def __exit__(self, *_error):
        self.stop()
        shutil.rmtree(self.folder)

    def prepare(self):
        pass

    def start(self):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(self.command(), cwd=self.folder, user=self.user, **quiet)
        until(self.is_up, 60)

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait(60)

    def is_up(self):
        assert self.process.poll() is None, f"{self.command()} stopped"
        with suppress(OSError, psycopg.OperationalError), self.connect():
            return True

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port))


class PostgreSQL(Daemon):
    user = "nobody" if IS_ROOT else None  # It refuses to run as root.
    stop_signal = signal.SIGINT
    _names = count()

    def prepare(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        create = [find("initdb"), "-D", "data", "-U", "test", "-E", "UTF8", "--no-locale", "-N"]
        subprocess.run(create, cwd=self.folder, user=self.user, check=True, capture_output=True)

    def command(self):
        return [find("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]

    def url(self, name):
        return f"postgresql://test@127.0.0.1:{self.port}/{name}"

    def connect(self):
        return psycopg.connect(self.url("postgres"), autocommit=True)

    def new_database(self):
        name = f"blackjack{next(self._names)}"
        with self.connect() as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


class Redis(Daemon):
    def command(self):
        return [find("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"


class Nginx(Daemon):
    """With the configuration that the docs give, but for its ports."""

    def __init__(self, servers):
        self.servers = servers

    def prepare(self):
        site = (ROOT / "docs/nginx.conf").read_text()
        site = site.replace("listen 80;", f"listen 127.0.0.1:{self.port};")
        for documented, server in zip((8001, 8002), self.servers, strict=True):
            site = site.replace(f":{documented} ", f":{server.port} ")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        user = "user root;" if IS_ROOT else ""
        main = f"{user} daemon off; pid pid; error_log stderr; events {{}}"
        (self.folder / "nginx.conf").write_text(f"{main} http {{ {paths}\n{site} }}")

    def command(self):
        return [find("nginx"), "-p", str(self.folder), "-c", "nginx.conf"]
