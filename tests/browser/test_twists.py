"""Each twist's announcement and question, by finger, by keyboard and with no script."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import violations
from tests.support.browsers import DESKTOP, TV
from tests.support.decks import deck
from tests.support.guests import deal, table_of
from tests.support.server import Server

HANDS = deck("TS 6H", "9C 9D", "7D 5C", dealer="8S 9H")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its clock stands still, so no announcement or question ends by itself."""
    with Server(tmp_path_factory.mktemp("server"), stopped_at=time.time()) as server:
        yield server


def before(server, twist):
    """Three guests at the first round's result, which Bo has won."""
    guests = table_of(server, 3, preset="party")
    deal(guests, deck("T 9", "T T", "T 9", dealer="T 9"))
    for guest in guests:
        guest.act("stand")
    server.announce(guests[0].code, twist)
    return guests


def hears(player, words):
    expect(player.page.locator("#announcer")).to_contain_text(words)


def test_a_forehead_from_its_announcement_to_my_move(server, person):
    host, bo, cy = guests = before(server, "forehead")
    ann, tv = person().be(host), person(viewport=TV)
    tv.page.goto(f"{tv.site}{host.path}/tv")
    ann.tap("next-bet")
    expect(ann.page.get_by_role("heading", name="Forehead")).to_be_visible()
    expect(ann.button("bet")).to_have_count(0)
    hears(ann, "Your friends see your second card.")
    assert violations(ann) == []
    ann.page.get_by_role("button", name="Place your bet").click()
    expect(ann.page.locator(".reminder")).to_be_visible()
    ann.bet(2_000)
    server.stack(HANDS)
    for guest in guests[1:]:
        guest.act("bet", amount=1_000)
    host.act("deal")
    ann.sees_phase("twist")
    expect(ann.table).to_have_attribute("data-twist", "forehead")
    expect(tv.page.locator(".being-asked")).to_be_visible()
    hears(ann, "What should Bo do?")
    assert violations(ann) == []
    ann.page.get_by_role("button", name="Say hit").click()
    hears(ann, "You said hit.")
    bo.act("advise", choice="hit")
    cy.act("advise", choice="stand")
    hears(ann, "Cy says Stand")
    expect(ann.seat("Ann").locator(".total")).to_have_text("Total 10 + ?")
    expect(tv.seat("Bo").locator(".advice")).to_contain_text("Hit")
    assert violations(ann) == []
    ann.tap("stand")
    expect(ann.seat("Ann").locator("[data-hand]")).to_have_attribute("data-total", "16")


def test_a_card_is_passed_by_a_tap_or_a_key(server, person):
    host, guest, third = guests = before(server, "pass-it-on")
    deal(guests, HANDS)
    ann, bo = person().be(host), person(viewport=DESKTOP, locale="ko").be(guest)
    assert violations(bo) == []
    ann.page.get_by_role("button", name="6 of hearts").click()
    expect(ann.page.locator('.question [aria-current] [data-card="6H"]')).to_be_visible()
    assert violations(ann) == []
    bo.button("pass-card").last.focus()
    bo.page.keyboard.press("1")
    expect(bo.page.locator(".dock")).to_be_focused()
    third.act("pass-card", choice="second")
    ann.sees_phase("playing")
    expect(bo.seat("Bo").locator('[data-card="6H"]')).to_be_visible()
    expect(bo.seat("Cy").locator('[data-card="9C"]')).to_be_visible()


def test_a_friend_is_backed_with_or_without_a_script(server, person):
    host, guest, third = guests = before(server, "back-a-friend")
    bo = person(java_script_enabled=False).take_over(guest)
    bo.tap("next-bet")
    bo.page.get_by_role("button", name="Place your bet").click()
    expect(bo.button("bet")).to_be_visible()
    deal(guests, HANDS)
    ann = person().be(host)
    assert violations(ann) == []
    for player in (ann, bo.open(guest.code)):
        player.button("back-friend").filter(has_text="Cy").click()
        expect(player.page.locator("#question")).to_have_text("You back Cy")
    third.act("back-friend", choice="Ann")
    hears(ann, "Cy: Backed by Ann and Bo")
    expect(ann.page.locator(".plaque")).to_contain_text("+20,000")
    assert violations(ann) == []


@pytest.mark.parametrize(("twist", "heard"), [("showdown", "Bo: Done"), ("bounty", "Bo: Bounty")])
def test_typing_an_amount_goes_on_to_a_twist_with_no_question(server, person, twist, heard):
    host, bo, _cy = guests = before(server, twist)
    ann = person().be(host)
    ann.tap("next-bet")
    expect(ann.table).to_have_attribute("data-announcing", "yes")
    ann.bet(4_000)
    deal(guests, HANDS)
    bo.act("stand")
    hears(ann, heard)
    expect(ann.page.locator(".plaque")).to_be_visible()
    assert violations(ann) == []


def test_the_host_turns_twists_off_and_on_and_how_to_play_follows(server, person):
    ann = person()
    ann.page.goto(ann.site)
    ann.page.fill("#name", "Ann")
    ann.page.check("[name=preset][value=party]")
    ann.page.locator("summary:visible").click()
    expect(ann.page.locator("[name=party-twists]")).to_be_checked()
    ann.page.uncheck("[name=party-twists]")
    ann.tap("create")
    expect(ann.button("add-twists")).to_be_visible()
    rules = f"{server.url}/t/{ann.code}/rules"
    assert "Forehead" not in ann.context.request.get(rules).text()
    ann.tap("add-twists")
    expect(ann.button("add-twists")).to_have_count(0)
    expect(ann.menu("house-rules").locator("[name=twists]")).to_be_checked()
    assert "Forehead" in ann.context.request.get(rules).text()
