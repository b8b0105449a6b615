"""`make run` and `blackjack`, on machines that are not ours."""

import mimetypes
import resource
import shutil
import subprocess
import sys

import psutil
import pytest
from PIL import Image

from tests.support.daemons import find
from tests.support.server import ROOT, Installed
from web.app import create_app
from web.config import assets
from web.config.settings import Settings

# A Python that answers the Makefile's question about its version, and makes environments.
PYTHON = """#!/bin/sh
case "$1 $2" in
"-c "*) exit {is_old};;
"-m venv") rm -rf .venv; mkdir -p .venv/bin; cp "$0" .venv/bin/python;;
"-m pip") exit {is_old};;
esac
"""


def put_python(path, is_old):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(PYTHON.format(is_old=int(is_old)))
    path.chmod(0o755)


@pytest.mark.parametrize("newer", ["python3", "python3.12"])
def test_make_says_which_python_it_needs_and_recovers_when_that_is_there(tmp_path, newer):
    tools = tmp_path / "tools"
    for name in ("Makefile", "pyproject.toml", "requirements.txt", "package-lock.json"):
        shutil.copy(ROOT / name, tmp_path)
    put_python(tools / "python3", is_old=True)
    for name in ("rm", "mkdir", "cp", "touch"):
        (tools / name).symlink_to(find(name))

    def make():
        for name in ("python", "python3"):
            put_python(tmp_path / ".venv/bin" / name, is_old=True)
        command = [find("make"), ".venv/installed"]
        env = {"PATH": str(tools)}
        return subprocess.run(command, cwd=tmp_path, env=env, text=True, capture_output=True)

    assert "needs Python 3.11 or newer" in make().stdout
    put_python(tools / newer, is_old=False)
    assert make().returncode == 0


def test_a_registry_that_remaps_file_types_loses_no_styling(tmp_path):
    for suffix in (".css", ".js", ".svg"):
        mimetypes.add_type("text/plain", suffix)
    client = create_app(Settings(tmp_path)).flask.test_client()
    files = ("table.css", "table.js", "img/icon.svg")
    kinds = [client.head(f"/static/{assets.fingerprint()}/{name}").mimetype for name in files]
    assert kinds == ["text/css", "text/javascript", "image/svg+xml"]


def test_under_a_low_hard_limit_the_server_takes_all_the_descriptors_that_it_may(tmp_path):
    limited = ("/bin/sh", "-c", 'ulimit -Sn 1024; ulimit -Hn 4096; exec "$@"', "sh")
    with Installed(tmp_path, program=(*limited, sys.executable, "-m", "web")) as server:
        assert psutil.Process(server.process.pid).rlimit(resource.RLIMIT_NOFILE) == (4096, 4096)


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("web --host 127.0.0.1 --port 0 --data-dir data", "pip install --editable ."),
        ("web play --lang ko", "pip install --editable ."),
        ("pytest -p no:cacheprovider", "make test"),
    ],
)
def test_a_checkout_that_is_not_built_says_what_to_run_in_one_line(tmp_path, command, advice):
    for folder in ("web", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.mo"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    run = [sys.executable, "-m", *command.split()]
    done = subprocess.run(run, cwd=tmp_path, text=True, capture_output=True, timeout=60, input="")
    (said,) = (done.stdout + done.stderr).splitlines()
    assert (done.returncode, said.endswith(advice)) == (1, True)
    assert not (tmp_path / "data").exists()


def test_the_text_of_every_licence_is_built_in():
    texts = {path.stem: path.read_text() for path in (assets.STATIC / "licences").iterdir()}
    assert "Copyright (c) Microsoft" in texts["fluent-emoji"]
    assert [name for name, text in texts.items() if "warrant" not in text.lower()] == []


def test_a_links_picture_loses_next_to_nothing_to_a_crop_of_two_to_one():
    assert Image.open(assets.STATIC / "img/preview.jpg").size == (1200, 600)
