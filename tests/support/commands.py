import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.forking import CAN_FORK, Forked
from tests.support.server import ROOT, clean_environment
from web.__main__ import SELF_CONTAINED


def blackjack(*arguments, typed="", afresh=False, **environment):
    """Runs the command. Its output has both streams, as a person would see them.

    One that needs the server's modules is forked with them loaded, unless it is to start `afresh`.
    """
    arguments = list(map(str, arguments))
    can_fork = CAN_FORK and not afresh and SELF_CONTAINED.isdisjoint(arguments[:1])
    run = _forked if can_fork else _started
    done = run(arguments, typed, clean_environment(**{"LANGUAGE": "en"} | environment))
    assert "Traceback" not in done.stdout, done.stdout
    return done


def _started(arguments, typed, environment):
    return subprocess.run(
        [sys.executable, "-m", "web", *arguments],
        input=typed,
        cwd=ROOT,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=60,
    )


def _forked(arguments, typed, environment):
    with TemporaryDirectory() as folder:
        keyboard, log = Path(folder, "typed"), Path(folder, "log")
        keyboard.write_text(typed, encoding="utf-8")
        process = Forked("web", arguments, log, environment, keyboard)
        try:
            return subprocess.CompletedProcess(arguments, process.wait(), log.read_text("utf-8"))
        finally:
            process.kill()
