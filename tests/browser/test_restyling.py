"""A slow phone's longest tasks are those that restyle the whole table, so few changes may."""

import json

from tests.support.decks import deck
from tests.support.guests import deal, table_of

# Each of these happens in every round.
CHANGES = [
    *(f"table.dataset.{mark} = 'other'" for mark in ("phase", "result", "dock", "called", "round")),
    *(f"table.toggleAttribute('data-{mark}')" for mark in ("dealing", "drawing", "moves-held")),
    "table.querySelector('#seat-3 .cards').append(document.createElement('i'))",
    "table.querySelector('#status').append(document.createElement('p'))",
]


def elements_restyled_by(change, page):
    """CONTRIBUTING.md lists the selectors that make this large."""
    browser = page.context.browser
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    page.locator("[data-table]").evaluate(f"(table) => {{ {change}; table.offsetWidth; }}")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return max(event.get("args", {}).get("elementCount", 0) for event in events)


def test_a_small_change_restyles_little_of_a_full_table(server, person):
    guests = table_of(server, 12, preset="party")
    guests[0].act("clock", to="off")
    deal(guests, deck(*(f"{a} {b}" for a in "234" for b in "5678"), dealer="9 9"))
    page = person().be(guests[0]).page
    everything = elements_restyled_by("table.style.fontSize = '15px'", page)
    counts = {change: elements_restyled_by(change, page) for change in CHANGES}
    assert {change: count for change, count in counts.items() if count > everything / 5} == {}
