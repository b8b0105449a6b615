import subprocess
import sys

from tests.support.server import ROOT, clean_environment


def blackjack(*arguments, typed="", **environment):
    """Runs the command. Its output has both streams, as a person would see them."""
    done = subprocess.run(
        [sys.executable, "-m", "web", *map(str, arguments)],
        input=typed,
        cwd=ROOT,
        env=clean_environment(**{"LANGUAGE": "en"} | environment),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=60,
    )
    assert "Traceback" not in done.stdout, done.stdout
    return done
