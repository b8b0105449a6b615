"""The column beside a desktop's felt, the empty seats, and the wide home page."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import DESKTOP
from tests.support.decks import deck
from tests.support.guests import deal, table_of

SMALL, LARGE = {"width": 1024, "height": 700}, {"width": 1920, "height": 1080}
# Notes the dealer's cards and the first of the standings after every task that changes the page.
NOTE_STANDINGS = """() => {
  window.sights = [];
  const note = () => sights.push([
    document.querySelectorAll("[data-dealer] [data-card]:not([data-card=back])").length,
    document.querySelector("#standings bdi").textContent,
  ]);
  new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
}"""


def assert_in_sight(player, *selectors):
    for selector in selectors:
        expect(player.page.locator(selector)).to_be_in_viewport(ratio=0.99)


def empty_seats(player):
    return player.page.locator(".empty-seats a:visible")


@pytest.mark.parametrize(("viewport", "locale"), [(SMALL, "ko"), (LARGE, "en")])
def test_a_host_sees_the_seats_and_the_invitation_and_fills_the_table(
    server, person, viewport, locale
):
    ann = person(viewport=viewport, locale=locale).be(*table_of(server, 1))
    assert_in_sight(ann, "#invite .qr", "[data-reach] b", "[data-copy]", "#standings", "#text")
    felt, qr = (ann.page.locator(each).bounding_box() for each in (".felt", "#invite .qr"))
    assert (qr["x"] > felt["x"] + felt["width"], qr["width"] >= 140) == (True, True)
    button = ann.button("add-bot").bounding_box()
    for bots in range(6):
        expect(empty_seats(ann)).to_have_count(6 - bots)
        assert ann.button("add-bot").bounding_box() == button
        ann.tap("add-bot")
    expect(ann.page.locator("#standings li")).to_have_count(7)
    expect(empty_seats(ann)).to_have_count(0)
    expect(ann.button("add-bot")).to_be_disabled()
    assert_in_sight(ann, "#standings li:last-child", "#text")


def test_the_invitation_gives_way_to_the_game_and_an_empty_seat_opens_it(server, person):
    host, guest = guests = table_of(server, 2)
    bo = person(viewport=DESKTOP).be(guest)
    qr = bo.page.locator("#invite .qr")
    expect(bo.button("add-bot")).to_have_count(0)
    expect(bo.page.get_by_role("dialog")).to_have_count(0)
    empty_seats(bo).first.click()
    expect(bo.page.get_by_role("dialog", name="Invite friends")).to_contain_text(host.code[:5])
    bo.page.keyboard.press("Escape")
    expect(qr).to_be_visible()
    deal(guests, deck("T 9", "T 7", dealer="T 8"))
    expect(qr).to_be_hidden()
    bo.page.get_by_text("Copy link").click()
    expect(bo.page.locator("#invite [role=status]")).to_have_text("Copied")
    host.act("lock", to="on")
    expect(bo.page.locator("#invite")).to_be_hidden()


def test_the_chat_is_open_beside_the_felt_and_leaves_the_keys_to_the_game(server, person):
    _host, guest = guests = table_of(server, 2)
    ann = person(viewport=DESKTOP).be(guests[0])
    guest.act("say", text="hello")
    assert_in_sight(ann, "#chat-lines p")
    assert ann.page.locator("#toast").text_content() == ""
    deal(guests, deck("2 2", "T 7", dealer="T 8", draws="3 4"))
    expect(ann.button("hit")).to_be_enabled()
    ann.page.locator("#text").press_sequentially("shh\n")
    expect(ann.page.locator("#chat-lines p")).to_have_text(["Bo hello", "Ann shh"])
    ann.page.keyboard.press("Escape")
    ann.live().page.keyboard.press("h")
    expect(ann.cards("Ann")).to_have_count(3)
    ann.page.click("#chat-nice")
    ann.live().page.keyboard.press("h")
    expect(ann.cards("Ann")).to_have_count(4)


@pytest.mark.real_time
def test_the_standings_wait_for_the_dealers_last_card(server, person):
    guests = table_of(server, 2)
    deal(guests, deck("T 7", "T Q", dealer="2 3", draws="4 K"))
    ann = person(viewport=DESKTOP, reduced_motion="no-preference").be(guests[0])
    ann.page.evaluate(NOTE_STANDINGS)
    for guest in guests:
        guest.act("stand")
    expect(ann.page.locator("#standings li")).to_have_text(["1 Bo +1,000", "2 Ann \u22121,000"])
    sights = {tuple(each) for each in ann.page.evaluate("sights")}
    assert sights >= {(2, "Ann"), (3, "Ann"), (4, "Ann")}
    assert {cards for cards, first in sights if first == "Bo"} == {4}


def test_twelve_and_the_chat_fit_the_smallest_column(server, person):
    host, *_friends = table_of(server, 12, preset="party")
    ann = person(viewport=SMALL).be(host)
    assert_in_sight(ann, "#standings li:last-child", "#text")
    assert ann.page.locator(".chat-log").bounding_box()["height"] >= 100


def test_the_keyboard_reaches_the_column_after_the_dock_and_in_its_order(server, person):
    ann = person(viewport=DESKTOP).be(*table_of(server, 1))
    ann.button("deal").focus()
    stops = []
    for _ in range(15):
        ann.page.keyboard.press("Tab")
        stops.append(ann.page.evaluate("document.activeElement.id"))
    expected = ["link", "invite-a-bot", "standings", "chat-nice", "text"]
    assert [stop for stop in stops if stop in expected] == expected


def test_the_column_works_with_no_script(server, person):
    ann = person(viewport=DESKTOP, java_script_enabled=False).take_over(*table_of(server, 1))
    expect(ann.page.locator("#link")).to_have_value(ann.page.url)
    ann.page.click("#link")
    ann.tap("add-bot")
    expect(ann.page.locator("#standings li")).to_have_count(2)
    ann.page.fill("#text", "hello")
    ann.tap("say")
    expect(ann.page.locator("#chat-lines p")).to_have_text("Ann hello")


def test_the_home_page_has_every_way_in_on_one_wide_screen(person):
    ann = person(viewport=SMALL)
    ann.page.goto(ann.site)
    for viewport in (SMALL, LARGE):
        ann.page.set_viewport_size(viewport)
        assert_in_sight(ann, "h1", ".first-time", "[value=create]", "#code", ".other-ways")
        hero, form = (ann.page.locator(each).bounding_box() for each in (".hero", ".create"))
        assert form["x"] > hero["x"] + hero["width"]
    presets = ann.page.locator(".presets").bounding_box()
    ann.page.check("[value=one-chip]")  # It has no house rules, so its form is shorter.
    assert ann.page.locator(".presets").bounding_box() == presets
