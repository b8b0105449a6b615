"""`--share`, against a stand-in for cloudflared. The real service is never contacted."""

import json
import os
import re
import shlex
import signal
import sys
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest
from requests.adapters import HTTPAdapter

from tests.support.commands import blackjack
from tests.support.guests import Guest, table_of
from tests.support.server import ROOT, Installed, Server
from tests.support.waiting import until
from web.config.settings import SetupError
from web.http.tunnel.cloudflared import find_program
from web.runtime.limits import PAIRING_TRIES


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """The folder that steers it. It is all of PATH, so no real cloudflared can be found."""
    folder = tmp_path / "stand-in"
    folder.mkdir()
    (folder / "users-own.yml").write_text("ingress:\n- service: ssh://localhost:22\n")
    python, root = shlex.quote(sys.executable), shlex.quote(str(ROOT))
    script = f'#!/bin/sh\nPYTHONPATH={root} exec {python} -m tests.support.cloudflared "$@"\n'
    (folder / "cloudflared").write_text(script)
    (folder / "cloudflared").chmod(0o755)
    for name, value in {"PATH": folder, "STAND_IN": folder, "TUNNEL_NAME": "home"}.items():
        monkeypatch.setenv(name, str(value))
    return folder


def sharing(folder, **seconds):
    """With the supervisor's waits cut short."""
    waits = {"NAME": 0} | seconds
    constants = {f"web.http.tunnel.supervisor._{name}_SECONDS": waits[name] for name in waits}
    return Server(folder, share=True, metrics=True, constants=constants)


def tunnel_of(server, stand_in, count=1):
    """Waits for the link that is printed so many times over."""
    until(lambda: server.log.count("passes through Cloudflare") >= count)
    facts = json.loads((stand_in / "running.json").read_text())
    assert (
        re.findall(r"public link is (https://\S+)", server.log)[-1]
        == f"https://{facts['hostname']}"
    )
    return SimpleNamespace(**facts, url=f"https://{facts['hostname']}", room=server.room)


class Visitor(Guest):
    """A browser at the tunnel's address."""

    def __init__(self, tunnel, code):
        self.origin = f"https://{tunnel.hostname}"
        super().__init__(tunnel, code, Host=tunnel.hostname, Origin=self.origin)
        self.http.mount(self.origin, _ToTheEdge(f"http://127.0.0.1:{tunnel.port}"))
        self.get()
        assert [cookie.secure for cookie in self.http.cookies] == [True]


class _ToTheEdge(HTTPAdapter):
    """The stand-in has no TLS, so a request for https goes to it in the clear."""

    def __init__(self, edge):
        super().__init__()
        self._edge = edge

    def send(self, request, **options):
        plain = request.copy()
        plain.url = self._edge + request.path_url
        response = super().send(plain, **options)
        response.url = request.url
        return response


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    ("system", "advice"), [("darwin", "brew"), ("win32", "winget"), ("linux", "pkg.")]
)
def test_without_the_program_one_line_says_how_to_get_it(monkeypatch, system, advice):
    monkeypatch.setattr("shutil.which", lambda _name: None)
    monkeypatch.setattr("sys.platform", system)
    with pytest.raises(SetupError, match=f"^--share needs .*{advice}.*$"):
        find_program()


def test_a_share_that_cannot_start_touches_nothing(tmp_path):
    done = blackjack("--share", "--host", "127.0.0.1", "--data-dir", tmp_path, PATH=str(tmp_path))
    assert (done.returncode, done.stdout.count("\n"), list(tmp_path.iterdir())) == (1, 1, [])


def test_nothing_is_shared_unless_that_is_asked_for(tmp_path, stand_in):
    with Installed(tmp_path) as server:
        page = table_of(server, 1)[0].get()
        assert "only on this computer" in page.select_one("[data-reach]").text
        assert "cloudflared" not in str(
            [each.cmdline() for each in psutil.Process(server.process.pid).children()]
        )


def test_everything_is_right_through_the_tunnel_with_no_other_setting(tmp_path, stand_in):
    with sharing(tmp_path) as server:
        tunnel = tunnel_of(server, stand_in)
        (ann,) = table_of(server, 1)
        bo = Visitor(tunnel, ann.code)
        for page in (ann.get(), bo.do("sit", name="Bo")):
            assert page.select_one("#link")["value"] == bo.origin + ann.path
            assert page.select_one('[property="og:image"]')["content"].startswith(bo.origin)
            assert "from anywhere" in page.select_one("[data-reach]").text
        line = bo.connect(host=tunnel.hostname, origin=bo.origin)
        assert line.send("bet", amount=1_000) == {}
        assert [each.get("/metrics").status for each in (ann, bo)] == [200, 404]
        assert bo.get("/healthz").status == 404

        def guess(visitor, claiming):
            headers = {"X-Visitor": visitor, "X-Forwarded-For": claiming}
            return bo.post(bo.path + "/pair", {"tv": "AAAAAA"}, headers=headers).status

        tries = [guess("198.51.100.1", f"10.0.0.{n}") for n in range(PAIRING_TRIES.most + 1)]
        assert (tries[-2:], guess("198.51.100.2", "198.51.100.1")) == ([422, 429], 422)
        server.process.terminate()
        assert (server.process.wait(15), has_ended(tunnel.pid)) == (0, True)


def test_a_tunnel_that_fails_or_dies_is_told_of_and_started_again(tmp_path, stand_in):
    (stand_in / "refused").touch()
    (stand_in / "stubborn").touch()
    with sharing(tmp_path) as server:
        until(lambda: "429 Too Many Requests\nLocal play goes on" in server.log)
        (ann,) = table_of(server, 1)
        assert "is not up" in ann.get().select_one("[data-reach]").text
        line = ann.connect()
        (stand_in / "refused").unlink()
        first = tunnel_of(server, stand_in)
        line.catch_up()
        assert "reload" in line.events

        (stand_in / "cut-off").touch()
        until(lambda: "has lost its connection" in server.log)
        (stand_in / "cut-off").unlink()
        until(lambda: "is back" in server.log)

        Visitor(first, ann.code)
        os.kill(first.pid, signal.SIGKILL)
        second = tunnel_of(server, stand_in, count=2)
        assert "cloudflared stopped.\n" in server.log
        assert first.hostname != second.hostname
        assert second.hostname in ann.get().select_one("#link")["value"]
        assert ann.code not in server.log
        server.kill()
        until(lambda: has_ended(second.pid))


def test_next_week_the_host_comes_from_the_terminal_and_lets_all_in_at_once(tmp_path, stand_in):
    with sharing(tmp_path) as server:
        tunnel_of(server, stand_in)
        code = table_of(server, 3)[0].code
        server.restart()
        tunnel = tunnel_of(server, stand_in, count=2)
        link = re.search(r"https://\S+", blackjack("tables", "--data-dir", server.data_dir).stdout)
        assert urlsplit(link[0]).hostname == tunnel.hostname
        ann, bo, cy = (Visitor(tunnel, code) for _ in range(3))
        ann.post(urlsplit(link[0]).path, {})
        until(lambda: len(bo.get().select("#people button")) == 2)
        for friend, choice in zip((bo, cy), bo.get().select("#people input"), strict=True):
            friend.do("claim", name=choice["value"])
        ann.do("approve-all", **ann.get().form_of("approve-all"))
        assert [each.get().select_one(".mine")["data-name"] for each in (bo, cy)] == ["Bo", "Cy"]


@pytest.mark.parametrize(("blocked", "failures"), [("quic", 0), ("http2", 1)])
def test_it_connects_on_a_network_that_blocks_either_protocol(
    tmp_path, stand_in, blocked, failures
):
    (stand_in / f"no-{blocked}").touch()
    with sharing(tmp_path, CONNECT=3) as server:
        tunnel_of(server, stand_in)
        assert server.log.count("could not connect") == failures


def test_the_link_is_given_to_nobody_until_its_name_has_had_time_to_exist(tmp_path, stand_in):
    with Installed(tmp_path, "--share") as server:
        until(lambda: "The link follows in 10 s" in server.log)
        (ann,) = table_of(server, 1)
        assert "trycloudflare" not in str(ann.get()) + server.log + str(
            server.sql("SELECT * FROM facts")
        )
