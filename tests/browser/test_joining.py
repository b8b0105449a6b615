"""The first screen of someone who has just followed a table's link."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import DESKTOP, PHONE
from tests.support.guests import table_of

ABOVE_A_KEYBOARD = {"width": 360, "height": 320}


@pytest.mark.parametrize(
    ("preset", "people", "is_dealt"),
    [("party", 3, False), ("party", 3, True), ("classic", 7, False)],
    ids=["lobby", "mid-round", "full"],
)
def test_a_newcomer_gets_a_name_field_and_no_qr_code(server, person, preset, people, is_dealt):
    host, *_friends = table_of(server, people, preset=preset)
    if is_dealt:
        host.act("deal")
    zed = person().open(host.code).live()
    field = zed.page.get_by_label("Type your name")
    for viewport in (PHONE, DESKTOP, ABOVE_A_KEYBOARD):
        zed.page.set_viewport_size(viewport)
        for each in (field, zed.button("sit")):
            expect(each).to_be_in_viewport(ratio=0.99)
        expect(zed.page.locator(".qr:visible")).to_have_count(0)
    expect(zed.page.locator("#join h2")).to_have_text("Ann\u2019s blackjack table")
    expect(zed.page.locator("#join h2")).to_be_visible()
    zed.page.keyboard.type("Zed\n")  # The field has the keyboard from the start.
    expect(field).to_have_count(0)
    zed.page.set_viewport_size(DESKTOP)
    expect(zed.page.locator("#text")).to_be_visible()
