import gc
from contextlib import ExitStack, closing
from unittest.mock import patch

import pytest
from hypothesis import settings
from hypothesis.internal.constants_ast import Constants
from playwright.sync_api import sync_playwright

from tests.support.browsers import Person, launch
from tests.support.daemons import PostgreSQL
from tests.support.programs import missing
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Hypothesis also draws on the literals of whichever of our modules are loaded, and has no setting
# for that. Its examples would change with the tests that are run, and with any edit to the source.
patch("hypothesis.internal.conjecture.providers._get_local_constants", Constants).start()

# Python's default looks for cycles so often that it slows collection and the in-process tests.
gc.set_threshold(50_000)

# The slowest files start first, so that none is left running alone at the end.
_SLOWEST = (
    "tests/browser/test_double_taps.py",
    "tests/browser/test_fit.py",
    "tests/browser/test_accessibility.py",
    "tests/rooms/test_any_evening.py",
    "tests/guards/test_bad_input.py",
    "tests/browser/",
    "tests/reach/",
    "tests/cluster/",
    "tests/night/",
)


def pytest_collection_modifyitems(items):
    def rank(item):
        ranks = (index for index, path in enumerate(_SLOWEST) if item.nodeid.startswith(path))
        return next(ranks, len(_SLOWEST))

    items.sort(key=rank)
    gc.freeze()  # What has been imported stays to the end, and need not be searched for cycles.


@pytest.fixture(scope="module")
def _shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def server(_shared_server):
    """Shared by a module's tests, which each make their own table."""
    _shared_server.stack("")
    return _shared_server


@pytest.fixture
def own_server(tmp_path):
    """For a test that kills, breaks or exhausts its server."""
    with Server(tmp_path) as server:
        yield server


@pytest.fixture(scope="session")
def _playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(_playwright):
    """Its screenshots are blank: filling in pixels is a quarter of what a page costs."""
    with launch(_playwright, has_pixels=False) or missing("Chromium or Chrome") as browser:
        yield browser


@pytest.fixture(scope="module")
def browser_with_pixels(_playwright):
    with launch(_playwright) or missing("Chromium or Chrome") as browser:
        yield browser


@pytest.fixture
def person(request):
    """Makes browsers, and fails the test if any of them logged an error.

    They skip the page's short waits, unless the test is marked `real_time`. A test that takes a
    screenshot asks for `browser_with_pixels` too.
    """
    browser = request.getfixturevalue(
        "browser_with_pixels" if "browser_with_pixels" in request.fixturenames else "browser"
    )
    server = request.getfixturevalue(
        "own_server" if "own_server" in request.fixturenames else "server"
    )

    def arrive(**options):
        someone = people.enter_context(closing(Person(browser, server, **options)))
        return someone if request.node.get_closest_marker("real_time") else someone.in_a_hurry()

    with ExitStack() as people:
        yield arrive


@pytest.fixture(scope="session")
def postgresql():
    with PostgreSQL() as daemon:
        yield daemon
