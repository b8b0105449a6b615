from playwright.sync_api import expect

from tests.support.browsers import TV
from tests.support.decks import deck
from tests.support.guests import deal, table_of


def test_a_tv_is_paired_from_a_phone_and_follows_the_game_to_its_podium(server, person):
    host, guest = guests = table_of(server, 2)
    bo, tv = person().be(guest), person(viewport=TV)
    tv.page.goto(f"{tv.site}/tv")
    bo.menu().get_by_text("Show on a TV").click()
    bo.page.fill("#tv", tv.page.inner_text("[data-pairing-code]").lower())
    bo.tap("pair")
    tv.live().page.keyboard.press("Enter")
    expect(tv.page.locator("#silent")).to_be_hidden()
    tv.note_reactions()
    guest.do("react", reaction="luck")
    assert tv.reactions()[0][0] == "luck"
    host.do("last-round")
    deal(guests, deck("T 7", "A K", dealer="T 8"))
    expect(tv.page.locator("#status")).to_contain_text("Waiting for Ann")
    host.do("stand")
    expect(tv.page.locator('[data-place="1"]')).to_have_attribute("data-name", "Bo")
