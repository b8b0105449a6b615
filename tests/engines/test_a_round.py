"""A guest's rounds on a phone, with motion on, in the engines that are not Chromium."""

from contextlib import suppress

import pytest

from tests.support.browsers import PHONE
from tests.support.decks import deck
from tests.support.engines import firefox, webkit
from tests.support.guests import table_of
from tests.support.server import ROOT
from tests.support.waiting import until

FIT = (ROOT / "tests/browser/fit.js").read_text()
SMALLEST_TEXT = 11
BO = "[data-seat][data-name=Bo]"

# Selenium's WebKitGTK driver sets off a warning of Selenium's own.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")


@pytest.fixture(scope="module", params=[firefox, webkit])
def window(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as window:
        window.resize(**PHONE)
        assert window.run("return matchMedia('(prefers-reduced-motion: no-preference)').matches")
        yield window


@pytest.fixture
def preset():
    return "classic"


@pytest.fixture
def host(server, preset):
    return table_of(server, 1, preset=preset)[0]


@pytest.fixture
def bo(window, server, host):
    window.driver.get(server.url + host.path)
    window.find(f"[data-table][data-code='{host.code}'][data-line=live]")
    window.run("window.isFirstLoad = true")
    window.find("input[name=name]").send_keys("Bo")
    send(window, "sit")
    window.find(BO)
    return window


def send(player, command):
    player.tap(f"button[name=command][value={command}]")


def faults_of(player):
    return player.run(f"const faults =\n{FIT}\nreturn faults(arguments[0])", SMALLEST_TEXT)


def assert_live_and_fitting(player, host):
    def is_current():
        shown = player.find("[data-table]").get_dom_attribute("data-version")
        return int(shown) == host.server.room(host.code).version

    player.until(is_current, "the latest version")
    player.wait_until_still()
    # A plain form would have loaded the page again, and the new one would be scripted too.
    assert player.run("return window.isFirstLoad && document.documentElement.matches('.scripted')")
    # Only a fault that lasts counts, so that a piece caught on its way to its place does not.
    with suppress(AssertionError):
        until(lambda: not faults_of(player), seconds=2)
    assert faults_of(player) == []


def test_the_menu_opens_and_closes(bo, host):
    bo.tap("#open-menu")
    bo.until(lambda: bo.is_shown("#menu"), "the menu to open")
    bo.wait_until_still()
    bo.tap("#menu .icon[data-closes]")
    bo.until(lambda: not bo.is_shown("#menu"), "the menu to close")
    assert_live_and_fitting(bo, host)


@pytest.mark.parametrize("preset", ["casino"])
def test_a_bet_built_from_chips_is_split_and_paid(server, bo, host):
    for chip in (5_000, 1_000, 1_000):
        bo.tap(f"#chip-{chip}")
    send(bo, "bet")
    bo.find(f"{BO}[data-chips='93000']")
    host.do("bet", amount=1_000)
    server.stack(deck("T 7", "8 8", dealer="T 8", draws="3 A 9"))
    host.do("deal")
    host.do("stand")
    send(bo, "split")
    bo.find(f"{BO} [data-hand][aria-current][data-total='11']")
    send(bo, "hit")
    bo.find(f"{BO} [data-hand][aria-current][data-total='20']")
    assert_live_and_fitting(bo, host)
    send(bo, "stand")
    bo.find(f"{BO} [data-hand][aria-current][data-total='19']")
    send(bo, "stand")
    bo.find(f"{BO}[data-chips='114000']")
    bo.find("[data-seat][data-name=Ann][data-chips='99000']")
    assert_live_and_fitting(bo, host)


def test_the_browser_confirms_a_fair_shuffle(bo, host):
    bo.tap("#chip-1000")
    send(bo, "bet")
    bo.find(f"{BO}[data-chips='99000']")
    host.do("bet", amount=1_000)
    host.do("deal")
    host.send("stand")  # A natural is refused, and needs no move.
    if host.get().in_turn:
        send(bo, "stand")
    bo.find(f"{BO} [data-hand][data-profit]")
    bo.find("#open-shuffle[data-verdict=pass]")
    assert_live_and_fitting(bo, host)
