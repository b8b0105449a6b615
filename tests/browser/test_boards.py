import pytest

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
