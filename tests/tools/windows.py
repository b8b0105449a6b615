"""Installs the wheel into Windows' Python under Wine, and hosts an evening with it.

It needs Debian's wine, wine64 and gcc-mingw-w64-x86-64-win32, and micromamba. What it sets up is
kept in `.windows/`, so only the first run is slow.
"""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support.guests import table_of
from tests.support.server import ROOT, Installed
from tests.support.waiting import until

HOME = ROOT / ".windows"
PYTHON, VENV = HOME / "python", HOME / "venv"
PROGRAM = ("wine", str(VENV / "Scripts/python.exe"))
ON_PIPES = ("sh", "-c", 'true | "$@" 2>&1 | cat', "sh")
NEEDED = ("wine", "micromamba", "x86_64-w64-mingw32-gcc")

# Wine 8 lacks the library from which resvg gets random numbers.
RANDOM_NUMBERS = """
char SystemFunction036(void *buffer, unsigned long size);
__declspec(dllexport) int ProcessPrng(void *buffer, unsigned long long size) {
  return SystemFunction036(buffer, size);
}
"""

# Runs the command. Once a file appears, it does what Windows does when the console is closed: it
# calls the process's handlers, in a thread of their own, with CTRL_CLOSE_EVENT.
IN_A_CONSOLE = """
import ctypes, os
from _thread import start_new_thread
from time import sleep

def close_when_told():
    while not os.path.exists("close"):
        sleep(0.1)
    ctypes.windll.kernel32.CtrlRoutine(2)

start_new_thread(close_when_told, ())
from web.__main__ import main
main()
"""


def run(*command, **options):
    """With pipes, because Windows' Python under Wine cannot start on every kind of stream."""
    options = {"input": "", "capture_output": True, "text": True, "timeout": 1_200} | options
    done = subprocess.run(list(map(str, command)), **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def set_up_python():
    shutil.rmtree(HOME, ignore_errors=True)
    HOME.mkdir()
    conda = ("--platform", "win-64", "-c", "conda-forge", "python=3.12")
    run("micromamba", "create", "--yes", "--quiet", "--prefix", PYTHON, *conda)
    (PYTHON / "DLLs/_wmi.pyd").unlink()  # It crashes Wine.
    run("wine", "winecfg", "-v", "win10")
    library = HOME / "wine/drive_c/windows/system32/bcryptprimitives.dll"
    compiler = (NEEDED[-1], "-shared", "-x", "c", "-", "-ladvapi32", "-o", library)
    run(*compiler, input=RANDOM_NUMBERS)
    run("wine", PYTHON / "python.exe", "-m", "venv", "--without-pip", VENV)


def install_the_wheel(folder):
    uv, packages = (sys.executable, "-m", "uv"), VENV / "Lib/site-packages"
    run(*uv, "build", "--quiet", "--wheel", "--out-dir", folder, ROOT)
    shutil.rmtree(packages)
    windows = ("--python-platform", "x86_64-pc-windows-msvc", "--python-version", "3.12")
    wheels_only = ("--only-binary", ":all:", "--link-mode", "copy", *folder.glob("*.whl"))
    run(*uv, "pip", "install", "--quiet", *windows, "--target", packages, *wheels_only)


def tables_in(file, folder):
    """In a copy of that file alone."""
    with closing(sqlite3.connect(shutil.copy(file, folder / "copy.sqlite3"))) as copy:
        return copy.execute("SELECT count(*) FROM rooms").fetchone()[0]


def play_a_round(server):
    ann, bo = table_of(server, 2)
    lines = [guest.connect() for guest in (ann, bo)]
    assert lines[0].send("last-round", to="on", decision="") == {}
    for line in lines:
        assert line.send("bet", amount=1_000, decision="") == {}
    assert lines[0].send("deal", decision=0) == {}
    for guest, line in zip((ann, bo), lines, strict=True):
        if "stand" in (page := guest.get()).commands:
            assert line.send("stand", **page.form_of("stand")) == {}
    assert ann.get().phase == "finished"
    return ann


def host_an_evening(folder):
    def blackjack(*arguments):
        command = (*PROGRAM, "-m", "web", *arguments, "--data-dir", server.data_dir)
        return run(*command, cwd=folder)

    with Installed(folder, program=(*ON_PIPES, *PROGRAM, "-c", IN_A_CONSOLE)) as server:
        try:
            ann = play_a_round(server)
            yield "played a round by socket"
            until(lambda: "Best move chosen" in ann.get(ann.path + "/recap").text, 120)
            picture = ann.http.get(f"{server.url}{ann.path}/result.png", timeout=120)
            assert picture.content.startswith(b"\x89PNG")
            yield "opened the recap, with its grades, and its picture"
            assert "The seat of Ann (host)" in blackjack("tables")
            blackjack("backup", "night.sqlite3")
            assert tables_in(folder / "night.sqlite3", folder) == 1
            yield "listed the tables and made a backup, while serving"
            table_of(server, 1)
        finally:
            (folder / "close").touch()
        server.process.wait(20)
        assert "Stopped. Every table is saved." in server.log, server.log
        assert "Warning" not in server.log, server.log
        assert tables_in(server.database, folder) == 2
        yield "stopped when its console closed, and left one whole file"


def main():
    if missing := [program for program in NEEDED if not shutil.which(program)]:
        sys.exit(f"This needs {', '.join(missing)}. See tests/tools/windows.py.")
    os.environ.update(
        WINEPREFIX=str(HOME / "wine"),
        WINEDEBUG="-all",
        WINEDLLOVERRIDES="ucrtbase=n,b;mscoree,mshtml=",
    )
    if not VENV.exists():
        set_up_python()
    with tempfile.TemporaryDirectory() as folder:
        install_the_wheel(Path(folder))
        for step in host_an_evening(Path(folder)):
            print(f"Under Wine, it {step}.")


if __name__ == "__main__":
    main()
