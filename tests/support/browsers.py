"""People at a table in a real browser."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error, expect

from tests.support.waiting import until

PHONE = {"width": 390, "height": 664}
DESKTOP = {"width": 1280, "height": 800}
TV = {"width": 1920, "height": 1080}

# The shell draws the same pages, without a window's worth of work for each person.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
_FLAGS = [
    # Browsers trust localhost more than a LAN address, which would hide what friends really get.
    "--host-resolver-rules=MAP table.test 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",  # Emulating one costs more than drawing without.
    "--disable-quic",
    "--disable-sync",
]
# With no memory for tiles, a page is laid out, animated and tapped as ever, but gets no pixels.
_NO_PIXELS = "--force-gpu-mem-available-mb=0"

_NOTE_REACTIONS = """() => {
  window.risen = [];
  const note = (each) => risen.push([each.dataset.emoji, each.getBoundingClientRect().toJSON()]);
  new MutationObserver((changes) => changes.forEach((change) => change.addedNodes.forEach(note)))
    .observe(document.getElementById("effects"), { childList: true });
}"""

expect.set_options(timeout=15_000)


def launch(playwright, has_pixels=True):
    """$CHROMIUM, else the installed Chromium or Chrome, else Playwright's own, else None."""
    flags = _FLAGS if has_pixels else [*_FLAGS, _NO_PIXELS]
    installed = filter(None, map(shutil.which, (os.environ.get("CHROMIUM", ""), *_PROGRAMS)))
    for choice in (*({"executable_path": path} for path in installed), {"channel": "chrome"}, {}):
        with suppress(Error):
            return playwright.chromium.launch(args=flags, **choice)
    with suppress(Error, subprocess.SubprocessError):
        download = [sys.executable, "-m", "playwright", "install", "chromium"]
        subprocess.run(download, check=True, timeout=600)
        return playwright.chromium.launch(args=flags)
    return None


def double_the_font(page):
    sizes = {"fontSizes": {"standard": 32, "fixed": 26}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)


class Person:
    """One browser profile. Motion is off unless a test asks for it, to keep rounds quick."""

    def __init__(self, browser, server, **options):
        defaults = {"viewport": PHONE, "reduced_motion": "reduce", "locale": "en-GB"}
        self.context = browser.new_context(**defaults | options)
        self.context.set_default_timeout(15_000)
        self.server, self.site = server, f"http://table.test:{server.port}"
        self.errors, self.allowed_errors = [], ()
        self.page = self.new_tab()

    def in_a_hurry(self):
        """Skips short waits, such as a new control's. It does not mix with `page.clock`."""
        self.context.add_init_script(path=Path(__file__).with_name("hurry.js"))
        return self

    def new_tab(self):
        page = self.context.new_page()
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        return page

    def close(self):
        self.context.close()
        errors = [e for e in self.errors if not any(part in e for part in self.allowed_errors)]
        assert not errors, errors

    @property
    def code(self):
        return re.search(r"/t/(\w+)", self.page.url)[1]

    def create(self, name="Ann", preset="classic"):
        self.page.goto(self.site)
        self.page.fill("input[name=name]", name)
        self.page.check(f"[name=preset][value={preset}]")
        self.page.click("button[value=create]")
        expect(self.seat(name)).to_be_visible()
        return self

    def open(self, code):
        self.page.goto(f"{self.site}/t/{code}")
        return self

    def join(self, code, name):
        self.open(code).page.fill("input[name=name]", name)
        self.tap("sit")
        expect(self.seat(name)).to_be_visible()
        return self

    def be(self, guest):
        return self.take_over(guest).live()

    def take_over(self, guest):
        """Takes over a guest's cookie, to skip the taps that a test is not about."""
        self.use_cookies_of(guest)
        return self.open(guest.code)

    def use_cookies_of(self, guest):
        cookies = guest.http.cookies.items()
        self.context.add_cookies([{"name": n, "value": v, "url": self.site} for n, v in cookies])

    def live(self):
        expect(self.table).to_have_attribute("data-line", "live")
        expect(self.page.locator("[aria-disabled]")).to_have_count(0)
        return self

    def button(self, command):
        return self.page.locator(f"button[name=command][value={command}]:visible")

    def tap(self, command):
        self.button(command).click()

    def go_on(self):
        """From a result to the next bet."""
        self.tap("next-bet")
        expect(self.table).to_have_attribute("data-swept", "yes")

    def bet(self, amount):
        self.page.fill("input[name=amount]", str(amount))
        self.tap("bet")
        expect(self.button("withdraw")).to_be_visible()

    def menu(self, *groups):
        """Opens the menu, and then each of these groups in it."""
        self.page.click("#open-menu")
        for group in groups:
            self.page.click(f"#{group} > summary")
        return self.page.locator("#menu")

    def seat(self, name):
        return self.page.locator(f'[data-seat][data-name="{name}"]')

    def cards(self, name):
        return self.seat(name).locator("[data-card]")

    @property
    def table(self):
        return self.page.locator("[data-table]")

    @property
    def problem(self):
        return self.page.locator("#dock-problem")

    def sees_chips(self, **chips):
        for name, count in chips.items():
            expect(self.seat(name)).to_have_attribute("data-chips", str(count))

    def sees_phase(self, phase):
        expect(self.table).to_have_attribute("data-phase", phase)

    def note_reactions(self):
        """A reaction is gone in two seconds, so the page keeps each, with where it started."""
        self.page.evaluate(_NOTE_REACTIONS)
        return self

    def reactions(self):
        until(lambda: self.page.evaluate("risen.length"))
        return self.page.evaluate("risen")

    def is_current(self):
        version = self.server.room(self.code).version
        self.page.wait_for_selector(f'[data-table][data-version="{version}"]')
