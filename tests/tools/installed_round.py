"""Plays a round in a browser, in Korean, against the `blackjack` command given as the argument."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support.browsers import Person, launch
from tests.support.server import Installed


def play(browser, server):
    ann = Person(browser, server, locale="ko").create()
    expect(ann.button("bet")).to_have_text("베팅")
    ann.bet(1_000)
    ann.tap("deal")
    settled = ann.page.locator("[data-profit]")
    expect(settled.or_(ann.button("stand"))).to_be_visible()
    if not settled.count():  # A natural needs no move.
        ann.tap("stand")
    profit = int(settled.get_attribute("data-profit"))
    ann.sees_chips(Ann=100_000 + profit)
    ann.close()
    return profit


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        with Installed(Path(folder), "serve", program=sys.argv[1:]) as server:
            profit = play(launch(playwright), server)
        print(f"The installed command played a round: {profit:+,}")
