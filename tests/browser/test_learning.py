"""From the guided hands to a table."""

from playwright.sync_api import expect

from tests.support.guests import table_of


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
