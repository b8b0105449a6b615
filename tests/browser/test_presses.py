"""Real presses that once did what nobody meant, and quick play, which must stay quick."""

import time

import pytest
from playwright.sync_api import expect

from tests.support import states
from tests.support.decks import deck
from tests.support.finger import GAP_MS, PRESSES_MS, TOUCH, Finger
from tests.support.guests import deal, table_of
from tests.support.waiting import until_timers_bring

each_press = pytest.mark.parametrize("press_ms", PRESSES_MS)
# A tap is answered by a click, whether or not the page then refuses it.
COUNT_CLICKS = "addEventListener('click', () => sessionStorage.clicks += '.', true)"
DROP_PRESSES = "addEventListener('pointerdown', (press) => press.stopImmediatePropagation(), true)"
# Quick, but plainly a second tap.
QUICK_MS = 400


@pytest.fixture
def ann(person):
    someone = person(**TOUCH)
    someone.context.add_init_script(COUNT_CLICKS)
    return someone


def has_clicked(player, times):
    player.page.wait_for_function(f"() => sessionStorage.clicks?.endsWith('{'.' * times}')")
    player.page.evaluate("new Promise(requestAnimationFrame)")


def test_a_button_that_comes_under_a_press_does_not_take_it(server, ann):
    host, guest = table_of(server, 2)
    host.act("bet", amount=1_000)
    server.stack(deck("T 6", dealer="T 8"))
    finger = Finger(ann.be(host).page, ann.button("deal")).down()
    host.act("deal")
    expect(ann.button("stand")).to_be_enabled()
    assert finger.is_over("#do-stand")
    finger.up(120)
    has_clicked(ann, 1)
    ann.live()
    assert guest.get().in_turn == ["Ann"]


@each_press
def test_a_press_on_i_am_back_stakes_nothing(server, ann, press_ms):
    host, guest = table_of(server, 2)
    ann.be(host)
    line = guest.connect()
    line.send("bet", amount=1_000)
    until_timers_bring(server, host.code, lambda room: room.stand_in)
    finger = Finger(ann.page, ann.button("here")).down()
    expect(ann.button("here")).to_be_hidden()
    ann.live()
    finger.up(press_ms).tap(press_ms, after_ms=GAP_MS)
    has_clicked(ann, 2)
    expect(ann.live().page.locator("#amount")).to_have_value("1,000")
    expect(ann.page.locator("[data-placed], .panel[data-open]")).to_have_count(0)


@each_press
def test_a_second_tap_on_let_them_all_in_does_not_reach_the_menu(server, ann, press_ms):
    host, _table = states.asked_for_two_seats(server)
    ann.be(host).menu()
    box, options = ann.button("approve-all").bounding_box(), server.room(host.code).options
    beneath = ann.page.locator("#switch-pause")
    point = {"x": beneath.bounding_box()["x"] + 60, "y": box["y"] + box["height"] / 2}
    beneath.evaluate(
        "(it, y) => it.closest('.panel-body').scrollBy(0, it.getBoundingClientRect().y + 20 - y)",
        point["y"],
    )
    finger = Finger(ann.page, point).tap(press_ms)
    expect(ann.button("approve-all")).to_be_hidden()
    ann.live()
    assert finger.is_over("#switch-pause")
    finger.tap(press_ms, after_ms=GAP_MS)
    has_clicked(ann, 2)
    ann.live()
    assert server.room(host.code).options == options


@each_press
def test_a_second_tap_on_let_them_all_in_opens_no_close_up(server, ann, press_ms):
    host, _table = states.asked_for_two_seats(server)
    deal([host], deck("A K", dealer="T 7"))
    button = ann.be(host).button("approve-all")
    box, seat = button.bounding_box(), ann.seat("Bo").bounding_box()
    over_bo = {"x": seat["x"] + seat["width"] / 2, "y": box["y"] + box["height"] - 3}
    finger = Finger(ann.page, over_bo).tap(press_ms)
    expect(button).to_be_hidden()
    ann.live()
    assert finger.is_over("[data-seat]:not(.mine)")
    finger.tap(press_ms, after_ms=GAP_MS)
    has_clicked(ann, 2)
    expect(ann.page.locator("[data-seat]:focus")).to_have_count(0)
    time.sleep(QUICK_MS / 1000)
    finger.tap(press_ms)
    expect(ann.page.locator("[data-seat]:focus")).to_have_count(1)


@each_press
def test_a_double_tap_on_played_here_before_asks_for_no_seat(server, ann, press_ms):
    guest, _table = states.returning(server)
    ann.open(guest.code).live()
    box = ann.page.locator("#open-returning").bounding_box()
    over_the_first_name = {"x": box["x"] + box["width"] / 3, "y": box["y"] + box["height"] / 3}
    finger = Finger(ann.page, over_the_first_name).tap(press_ms)
    expect(ann.page.locator("#returning")).to_be_visible()
    assert finger.is_over("[value=claim]")
    finger.tap(press_ms, after_ms=GAP_MS)
    has_clicked(ann, 2)
    expect(ann.live().page.locator("#returning")).to_be_visible()
    assert not server.room(guest.code).door.requests


@each_press
def test_a_double_tap_on_my_face_does_not_change_it(server, ann, press_ms):
    (host,) = table_of(server, 1)
    finger = Finger(ann.be(host).page, ann.page.locator(".my-face")).tap(press_ms)
    expect(ann.page.locator("#look")).to_be_visible()
    assert finger.is_over("[type=radio]:not(:checked)")
    finger.tap(press_ms, after_ms=GAP_MS)
    has_clicked(ann, 2)
    assert ann.page.evaluate("document.querySelector('#look :checked:not([checked])')") is None


@each_press
def test_in_practice_a_double_tap_answers_one_hand_and_a_quick_tap_goes_on(ann, press_ms):
    ann.page.goto(ann.site + "/practice")
    answered = ann.page.locator("#progress dd").first
    finger = Finger(ann.page, ann.page.get_by_role("button", name="Stand")).tap(press_ms)
    expect(answered).to_contain_text("/ 1")
    assert finger.is_over("[value=next]")
    finger.tap(press_ms, after_ms=GAP_MS)
    has_clicked(ann, 2)
    time.sleep(QUICK_MS / 1000)
    expect(ann.page.locator("[data-verdict]")).to_be_visible()
    finger.tap(press_ms)
    expect(ann.page.locator("[data-verdict]")).to_have_count(0)


@each_press
def test_in_a_guided_hand_a_double_tap_takes_one_card_though_no_script_arrives(ann, press_ms):
    ann.allowed_errors = ["ERR_FAILED"]
    ann.page.route("**/page.js", lambda route: route.abort())
    ann.page.goto(ann.site + "/learn")
    finger = Finger(ann.page, ann.page.get_by_role("button", name="Hit")).tap(press_ms)
    ann.page.wait_for_url("**/1/h")
    assert finger.is_over("[value=hit]")
    finger.tap(press_ms, after_ms=GAP_MS)
    has_clicked(ann, 2)
    time.sleep(QUICK_MS / 1000)
    Finger(ann.page, ann.page.get_by_role("button", name="Stand")).tap(press_ms)
    ann.page.wait_for_url("**/1/hs")


def test_a_press_that_began_before_its_page_was_drawn_does_nothing(ann):
    ann.page.goto(ann.site + "/learn")
    # A browser drops such a press, but can still give the click.
    ann.page.add_init_script(DROP_PRESSES)
    finger = Finger(ann.page, ann.page.get_by_role("button", name="Hit")).tap(60)
    ann.page.wait_for_url("**/1/h")
    finger.tap(60, after_ms=GAP_MS)
    has_clicked(ann, 2)
    time.sleep(QUICK_MS / 1000)
    Finger(ann.page, ann.page.get_by_role("button", name="Stand")).tap(60)
    ann.page.wait_for_url("**/1/hs")


def test_a_double_click_is_one_click_though_a_quick_third_is_another(server, person):
    ann = person().be(table_of(server, 1)[0])
    ann.menu()
    summary, group = ann.page.locator("#table-settings > summary"), ann.page.locator("#title")
    box = summary.bounding_box()
    mouse, now = ann.context.new_cdp_session(ann.page), time.time()
    for count, (after_ms, is_open) in enumerate([(0, True), (GAP_MS, True), (QUICK_MS, False)], 1):
        now += after_ms / 1000
        click = {"x": box["x"] + 9, "y": box["y"] + 9, "button": "left", "clickCount": count}
        for kind in ("mousePressed", "mouseReleased"):
            mouse.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": now, **click})
        assert group.is_visible() == is_open
        box = summary.bounding_box()


def test_quick_taps_on_chips_all_count(server, ann):
    ann.be(table_of(server, 2)[0])
    finger = Finger(ann.page, ann.page.locator("#chip-1000")).tap(60)
    for _ in range(2):
        finger.tap(60, after_ms=60)
    expect(ann.page.locator("#amount")).to_have_value("3,000")


# Whether a button is ready again just after a glance, by the page's own timers, which keep their
# order on a slow machine.
TAP_AND_TIME = """async (button, id) => {
  const shown = new Promise((go) => addEventListener("table:shown", go, { capture: true }));
  const pause = (ms) => new Promise((go) => setTimeout(go, ms));
  button.click();
  await Promise.all([pause(360), shown.then(() => pause(0)).then(() => pause(260))]);
  return !document.getElementById(id ?? button.id).hasAttribute("aria-disabled");
}"""


@pytest.mark.real_time
def test_hit_after_hit_and_stand_on_the_next_hand_wait_only_for_a_glance(server, ann):
    (host,) = table_of(server, 1, preset="casino")
    deal([host], deck("2 2", dealer="T 8", draws="2 3 2 3 2 3"))
    host.act("split")
    ann.be(host)
    for command in ("hit", "hit", "stand"):
        assert ann.button(command).evaluate(TAP_AND_TIME)
    finger = Finger(ann.page, ann.button("hit")).tap(60)
    expect(ann.cards("Ann")).to_have_count(7)
    ann.live()
    finger.tap(60, after_ms=QUICK_MS)
    expect(ann.cards("Ann")).to_have_count(8)


@pytest.mark.real_time
def test_after_next_bet_only_what_is_under_the_finger_waits_longer(server, ann):
    ann.be(states.result(server)[0])
    assert ann.button("next-bet").evaluate(TAP_AND_TIME, "chip-1000")
    ann.be(states.result(server)[0])
    assert not ann.button("next-bet").evaluate(TAP_AND_TIME, "do-bet")
