"""Browsers that are too old for the live table draw the cards of every page."""

from functools import partial

import pytest

from tests.support.browsers import DESKTOP
from tests.support.decks import deck
from tests.support.engines import old_firefox
from tests.support.guests import deal, table_of
from tests.support.old_chromium import old_chromium
from tests.support.waiting import until

# Each card's shape, whether it has its face, and how much of it the next card leaves showing.
CARDS = """document.readyState === "complete" && [...document.querySelectorAll("[data-card]")]
  .filter((card) => card.getClientRects().length)
  .map((card) => ({
    height: card.offsetHeight,
    shape: card.offsetWidth / card.offsetHeight,
    showing: card.parentElement.offsetWidth / card.offsetWidth,
    face: getComputedStyle(card).backgroundImage.slice(0, 4),
  }))"""

BROWSERS = {
    "firefox-78": old_firefox,
    "chromium-69": partial(old_chromium, 69),
    "chromium-83": partial(old_chromium, 83),
}


@pytest.fixture(scope="module", params=BROWSERS)
def tab(request, tmp_path_factory):
    with BROWSERS[request.param](tmp_path_factory.mktemp("browser"), **DESKTOP) as tab:
        yield tab


@pytest.fixture(scope="module")
def table(_shared_server):
    """With one round behind it, and one in play."""
    guests = table_of(_shared_server, 3)
    deal(guests, deck("A K", "A Q", "A J", dealer="T 8"))
    deal(guests, deck("T 7", "8 8", "2 3", dealer="9 8"))
    return guests[0].path


@pytest.mark.parametrize(
    "path", ["/", "/learn", "/practice", "{}", "{}/tv", "{}/rules", "{}/rounds/1"]
)
def test_cards_are_drawn(server, tab, table, path):
    tab.open(server.url + path.format(table))
    for card in until(lambda: tab.evaluate(CARDS)):
        assert (card["face"], card["shape"]) == ("url(", pytest.approx(5 / 7, abs=0.04))
        assert (card["height"] > 30, card["showing"] > 0.25) == (True, True)
