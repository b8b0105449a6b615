import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import violations
from tests.browser.test_daily import arriving
from tests.support.browsers import PHONE
from tests.support.daily_forms import NOON, DailyPlayer, by_the_chart, standing
from tests.support.guests import table_of
from tests.support.server import Server


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, stopped_at=NOON) as server:
        yield server


def test_a_long_board_scrolls_on_the_felt_and_leads_to_the_hands(server, person):
    host, friend, *_others = table_of(server, 7)
    DailyPlayer(server, friend).finish(by_the_chart)
    (player := DailyPlayer(server, host)).finish(standing)
    ann = arriving(person, player, viewport=PHONE)
    last = ann.page.locator("[data-board-of]").last
    last.scroll_into_view_if_needed()
    row, dock = last.bounding_box(), ann.page.locator(".dock").bounding_box()
    assert row["y"] + row["height"] <= dock["y"]
    assert violations(ann) == []
    ann.page.get_by_role("link", name="Week and hands").click()
    ann.page.wait_for_selector("[data-compared]")
    assert violations(ann) == []


def test_a_board_fills_in_while_it_is_showing(server, person):
    host, bo, cy = table_of(server, 3)
    (player := DailyPlayer(server, host)).finish(standing)
    ann = arriving(person, player)
    ann.page.clock.install()
    ann.page.reload()
    DailyPlayer(server, bo).finish(by_the_chart)
    ann.page.clock.fast_forward("00:15")
    expect(ann.page.locator("[data-board-of=Bo]")).to_have_attribute("data-points", "1000")
    ann.page.get_by_role("link", name="Week and hands").click()
    ann.page.wait_for_url("**/board/*")
    DailyPlayer(server, cy).play("stand", "next")
    ann.page.clock.fast_forward("00:15")
    expect(ann.page.locator("[data-board=day] [data-board-of=Cy]")).to_contain_text("on hand 2")
    expect(ann.page.locator("[data-compared='1']")).to_contain_text("Cy")
