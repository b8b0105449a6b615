"""A tap counts for what was under the finger when its press began, and loses no typing."""

import pytest
from playwright.sync_api import expect

from tests.support.decks import deck
from tests.support.finger import Finger
from tests.support.guests import deal, table_of

TOUCH = {"has_touch": True, "is_mobile": True}
# A tap is answered by a click, whether or not the page then refuses it.
COUNT_CLICKS = "window.clicks = 0; addEventListener('click', () => clicks++, true)"


# A refused click is stopped before it bubbles.
TELL_REFUSALS = """
  let hasBubbled = false;
  addEventListener("click", () => { hasBubbled = true; console.log(false); });
  addEventListener("click", () => setTimeout(() => hasBubbled || console.log(true)), true);
"""


def with_touch(person):
    someone = person(**TOUCH)
    someone.context.add_init_script(COUNT_CLICKS)
    return someone


def test_a_button_that_comes_under_a_press_does_not_take_it(server, person):
    host, guest = table_of(server, 2)
    host.do("bet", amount=1_000)
    server.stack(deck("T 6", dealer="T 8"))
    ann = with_touch(person).be(host)
    finger = Finger(ann.page, ann.button("deal")).down()
    host.do("deal")
    expect(ann.button("stand")).to_be_enabled()
    assert finger.is_over("#do-stand")
    finger.up(120)
    ann.page.wait_for_function("() => clicks == 1")
    ann.live()
    assert guest.get().in_turn == ["Ann"]


@pytest.mark.parametrize("press_ms", [60, 120])
def test_a_double_tap_opens_a_panel_and_presses_nothing_in_it(server, person, press_ms):
    (host,) = table_of(server, 1)
    ann = with_touch(person).be(host)
    look = server.room(host.code).people.members
    finger = Finger(ann.page, ann.page.locator(".my-face")).tap(press_ms)
    expect(ann.page.locator("#look")).to_be_visible()
    finger.tap(press_ms, after_ms=120)
    ann.page.wait_for_function("clicks >= 2")
    expect(ann.live().page.locator("#look")).to_be_visible()
    assert server.room(host.code).people.members == look


@pytest.mark.parametrize("press_ms", [60, 120])
def test_a_double_tap_in_a_guided_hand_takes_one_card_and_two_taps_take_two(
    server, person, press_ms
):
    ann = with_touch(person)
    refusals = []
    ann.page.on("console", lambda line: refusals.append(line.text == "true"))
    ann.page.add_init_script(TELL_REFUSALS)
    ann.page.goto(ann.site + "/learn")
    finger = Finger(ann.page, ann.page.get_by_role("link", name="Hit")).tap(press_ms)
    ann.page.wait_for_url("**/1/h")
    assert finger.is_over("[href$='/hh']")
    finger.tap(press_ms, after_ms=120)
    ann.page.wait_for_function("clicks == 1 && location.pathname.endsWith('/h')")
    finger.tap(press_ms, after_ms=600)
    ann.page.wait_for_url("**/1/hh")
    assert refusals == [False, True, False]


def test_quick_taps_on_one_chip_all_count(server, person):
    ann = with_touch(person).be(table_of(server, 2)[0])
    finger = Finger(ann.page, ann.page.locator("#chip-1000"))
    for _ in range(3):
        finger.tap(60, after_ms=90)
    expect(ann.page.locator("#amount")).to_have_value("3,000")


def test_a_latecomers_typing_outlasts_the_end_of_a_round(server, person):
    (host,) = table_of(server, 1)
    deal([host], deck("T 9", dealer="T 2", draws="3 4"))
    bo = person().open(host.code).live()
    bo.page.type("#name", "Alex")
    host.do("stand")
    bo.sees_phase("betting")
    bo.page.keyboard.type("andra")
    expect(bo.page.locator("#name")).to_have_value("Alexandra")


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


def test_a_saved_name_says_so_and_a_confirmation_comes_into_view(server, person):
    ann = person().be(table_of(server, 1)[0])
    saved = ann.menu("table-settings").get_by_text("Saved")
    ann.page.fill("#title", "Fridays")
    ann.tap("title")
    expect(saved).to_be_visible()
    ann.page.keyboard.press("Escape")
    ann.menu("table-settings")
    expect(saved).to_have_count(0)
    ann.page.click("#seat-options > summary")
    ann.page.locator("#confirm-leave > summary").evaluate("it => it.scrollIntoView(false)")
    ann.page.click("#confirm-leave > summary")
    expect(ann.button("leave")).to_be_in_viewport(ratio=1)
