"""Back closes a panel, and what a panel has done, or asks, is in sight."""

import pytest
from playwright.sync_api import expect

from tests.support import states
from tests.support.browsers import DESKTOP
from tests.support.guests import table_of


def test_back_closes_a_panel_and_otherwise_leaves_the_table(server, person):
    ann = person().create().live()
    for _ in range(2):
        menu = ann.menu()
        ann.page.keyboard.press("Escape")
    ann.menu()
    ann.page.evaluate("history.back()")
    expect(menu).to_be_hidden()
    expect(ann.seat("Ann")).to_be_visible()
    ann.menu()
    ann.page.keyboard.press("Escape")
    ann.page.evaluate("history.back()")
    ann.page.wait_for_url(ann.site + "/")


def test_back_closes_a_panel_after_a_reload_and_after_a_visit_to_another_page(server, person):
    ann = person().create().live()
    table = ann.page.url
    for leave in (
        ann.page.reload,
        lambda: (ann.page.click("text=How to play"), ann.page.go_back()),
    ):
        ann.menu()
        leave()
        menu = ann.live().menu()
        ann.page.evaluate("history.back()")
        expect(menu).to_be_hidden()
        assert ann.page.url == table


def test_back_and_escape_close_a_close_up(server, person):
    host, table = states.my_turn(server)
    ann = person().be(host)
    bo = ann.seat("Bo")
    for close in (
        lambda: ann.page.evaluate("history.back()"),
        lambda: ann.page.keyboard.press("Escape"),
    ):
        bo.click()
        expect(bo).to_be_focused()
        close()
        expect(bo).not_to_be_focused()
        assert ann.page.url == ann.site + table
    ann.page.evaluate("setTimeout(() => history.back())")
    ann.page.wait_for_url("about:blank")


def test_a_seat_that_brings_nothing_up_does_not_hold_up_back(server, person):
    watcher = person(viewport=DESKTOP).open(states.my_turn(server)[0].code).live()
    watcher.seat("Bo").click()
    watcher.page.go_back()
    assert watcher.page.url == "about:blank"


def test_the_tables_name_says_whether_it_is_saved(server, person):
    ann = person().be(table_of(server, 1)[0])
    line = ann.menu("table-settings").locator("[data-saved]")
    ann.page.fill("#title", "Fridays")
    expect(line).to_have_text("Not saved")
    ann.tap("title")
    expect(line).to_have_text("Saved")
    expect(line).to_be_in_viewport(ratio=1)
    ann.page.keyboard.press("Escape")
    ann.menu("table-settings")
    expect(line).to_be_empty()


@pytest.mark.parametrize("page", ["#menu", "/season"])
def test_every_confirmation_comes_into_view(server, person, page):
    host, table = states.podium(server)
    ann = person(viewport={"width": 320, "height": 568})
    ann.use_cookies_of(host)
    ann.page.goto(ann.site + table + page)
    if page == "#menu":
        ann.live()
    groups = ann.page.locator("details:not(.confirm)")
    groups.evaluate_all("all => all.forEach(each => each.open = true)")
    confirmations = ann.page.locator(".confirm").all()
    assert confirmations
    for each in confirmations:
        each.locator("summary").evaluate("it => it.scrollIntoView(false)")
        each.locator("summary").click()
        expect(each.locator("button")).to_be_in_viewport(ratio=0.99)
