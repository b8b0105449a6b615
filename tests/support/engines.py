"""Firefox and WebKit as Debian builds them, which Selenium can drive and Playwright cannot."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    NoSuchFrameException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.support.daemons import find
from tests.support.programs import old_engine

# MiniBrowser's toolbar would keep its window wider than a phone.
_NARROW_TOOLBAR = "button, entry { min-width: 0; margin: 0; padding: 0; border: 0; }"

_NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    NoSuchFrameException,  # WebKit's answer while one page gives way to the next.
    StaleElementReferenceException,
)

_IS_STILL = """return document.fonts.status === "loaded" && document.getAnimations().every(
  (each) => each.playState !== "running" || each.effect.getComputedTiming().endTime === Infinity)"""


class Window:
    """A browser's one window. Every step waits until the page is ready for it."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, 30, poll_frequency=0.05, ignored_exceptions=_NOT_YET)
        return wait.until(lambda _driver: condition(), f"gave up waiting for {what}")

    def open(self, url):
        self.driver.get(url)

    def evaluate(self, expression):
        return self.run(f"return {expression}")

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def find(self, selector):
        return self.until(lambda: self._first(selector), selector)

    def tap(self, selector):
        def click():
            self._first(f"{selector}:not([aria-disabled], [disabled])").click()
            return True

        self.until(click, f"{selector} to take a tap")

    def is_shown(self, selector):
        return self._first(selector).is_displayed()

    def wait_until_still(self):
        self.until(lambda: self.run(_IS_STILL), "the motion to end")

    def _first(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)


class FirefoxWindow(Window):
    def resize(self, width, height):
        size = {"width": width, "height": height}
        tab = self.driver.current_window_handle
        self.driver.browsing_context.set_viewport(context=tab, viewport=size)


class WebKitWindow(Window):
    def resize(self, width, height):
        def fits():
            inner = self.run("return [innerWidth, innerHeight]")
            if inner != [width, height]:
                self.driver.set_window_size(width, height + self._toolbar)
            return inner == [width, height]

        self.until(fits, f"a page of {width}x{height}")

    @property
    def _toolbar(self):
        return self.run("return outerHeight - innerHeight")


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = find("firefox-esr")
    options.add_argument("-headless")
    options.enable_bidi = True  # Nothing else makes the page as narrow as a phone.
    options.set_preference("ui.prefersReducedMotion", 0)
    service = webdriver.FirefoxService(find("geckodriver"), env=_at_home_in(folder))
    with webdriver.Firefox(options, service) as driver:
        yield FirefoxWindow(driver)


@contextmanager
def old_firefox(folder, width, height):
    programs = old_engine("firefox-78")
    options = webdriver.FirefoxOptions()
    options.binary_location = str(programs / "FirefoxApp/firefox")
    options.add_argument("-headless")
    options.set_capability("moz:debuggerAddress", False)  # It stops when asked for a debugger.
    # Its sandbox is older than the system's C library, and kills every page.
    environment = _at_home_in(folder) | {"MOZ_DISABLE_CONTENT_SANDBOX": "1"}
    service = webdriver.FirefoxService(str(programs / "geckodriver"), env=environment)
    with webdriver.Firefox(options, service) as driver:
        assert driver.capabilities["browserVersion"].startswith("78.")
        driver.set_window_size(width, height)
        yield Window(driver)


@contextmanager
def webkit(folder):
    program = find("WebKitWebDriver")
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/gtk.css").write_text(_NARROW_TOOLBAR)
    options = webdriver.WebKitGTKOptions()
    options.page_load_strategy = "none"  # The driver can miss the end of a load, and then hangs.
    with _virtual_display() as display:
        service = WebKitService(program, env=_at_home_in(folder) | {"DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as driver:
            yield WebKitWindow(driver)


def _at_home_in(folder):
    """An environment without the developer's own settings or desktop."""
    homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"), str(folder))
    return os.environ | homes | {"GDK_BACKEND": "x11", "LANG": "C.UTF-8"}


@contextmanager
def _virtual_display():
    """WebKitGTK has no headless mode."""
    command = [find("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1920x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()
