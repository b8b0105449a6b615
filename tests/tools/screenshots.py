"""Remakes the README's screenshots and the link preview, from a real game."""

import secrets
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.browsers import Person, launch
from tests.support.decks import deck
from tests.support.guests import table_of
from tests.support.server import ROOT, Server


def play(server):
    ann, _bo, cy, *_rest = guests = table_of(server, 5, preset="casino")
    server.stack(deck("KH 9C", "AS QH", "8D 8S", "6C 5H", "JD 7S", dealer="6D TC", draws="3H KC"))
    for guest, amount in zip(guests, (5_000, 10_000, 2_000, 1_000, 25_000), strict=True):
        guest.do("bet", amount=amount, cut=secrets.token_hex(16))
    ann.do("deal")
    ann.do("stand")
    cy.do("split")
    return guests


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser, cy = launch(playwright), play(server)[2]

        def screen(width, height, **options):
            return (
                Person(browser, server, viewport={"width": width, "height": height}, **options)
                .be(cy)
                .page
            )

        screen(1280, 760).screenshot(path=ROOT / "docs/desktop.jpg", quality=88)
        screen(390, 664, device_scale_factor=2).screenshot(path=ROOT / "docs/phone.jpg", quality=88)
        # Every link shares this picture, so it leaves out this table's own QR code.
        felt = screen(1200, 780).locator(".felt")
        felt.evaluate("felt => felt.querySelector('.poster').remove()")
        felt.screenshot(path=ROOT / "static/img/preview.jpg", quality=75)


if __name__ == "__main__":
    main()
