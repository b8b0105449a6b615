import os
from pathlib import Path

import pytest


def missing(program):
    """A skip on someone's laptop. Under CI, a failure."""
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    stop(f"these tests need {program}, which is not installed")


def old_engine(name):
    """The folder of programs of a browser that `make engines` installs."""
    folder = Path(__file__).parents[2] / ".engines" / name
    return folder / "bin" if (folder / "installed").exists() else missing(f".engines/{name}")
