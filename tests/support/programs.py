import os

import pytest


def missing(program):
    """A skip on someone's laptop. Under CI, a failure."""
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    stop(f"these tests need {program}, which is not installed")
