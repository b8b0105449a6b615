"""From the guided hands to a table."""

import pytest
from playwright.sync_api import expect

from tests.support.guests import table_of


@pytest.mark.parametrize(
    ("has_script", "gold"), [(True, "Play with the coach"), (False, "Go and play")]
)
def test_the_last_guided_hand_has_one_gold_button_and_offers_only_a_coach_that_works(
    person, has_script, gold
):
    bo = person(java_script_enabled=has_script)
    bo.page.goto(f"{bo.site}/learn/3/hs")
    expect(bo.page.locator(".primary:visible")).to_have_text([gold])
    expect(bo.page.locator("#coach-offer")).to_be_visible(visible=has_script)


def test_the_coach_that_the_guided_hands_offer_is_on_once_i_sit_and_can_be_turned_off(
    server, person
):
    (host,) = table_of(server, 1)
    bo = person()
    bo.page.goto(f"{bo.site}{host.path}/learn/3/hs")
    bo.page.get_by_role("link", name="Play with the coach").click()
    bo.live().page.fill("#name", "Bo")
    bo.tap("sit")
    switch = bo.page.locator("#switch-coach")
    expect(switch).to_have_attribute("aria-pressed", "true")
    bo.menu("learn")
    bo.tap("coach")
    expect(switch).to_have_attribute("aria-pressed", "false")
    bo.page.reload()
    bo.live()
    host.do("say", text="hello")
    expect(bo.page.locator("#chat-lines")).to_contain_text("hello")
    expect(switch).to_have_attribute("aria-pressed", "false")
