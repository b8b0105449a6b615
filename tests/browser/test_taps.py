"""A tap never does what its owner did not mean."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import DESKTOP, PHONE
from tests.support.decks import deck
from tests.support.guests import deal, table_of
from tests.support.waiting import until_skippable

# Both taps come from inside the page, and its timers keep their order, so that a slow machine
# cannot stretch the gap between them.
TAP_TWICE = """async (button, gap) => {
  const box = button.getBoundingClientRect();
  const [clientX, clientY] = [box.x + box.width / 2, box.y + box.height / 2];
  const tap = () => document.elementFromPoint(clientX, clientY).dispatchEvent(
    new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
  tap();
  await new Promise((go) => setTimeout(go, gap));
  tap();
}"""


def tap_twice(player, command, gap_ms=600):
    expect(player.button(command)).to_be_enabled()
    player.button(command).evaluate(TAP_TWICE, gap_ms)
    player.live()


@pytest.mark.real_time
def test_two_quick_taps_on_hit_draw_one_card_and_two_slow_ones_two(server, person):
    (host,) = table_of(server, 1)
    deal([host], deck("2 2", dealer="T 8", draws="2 2 3"))
    ann = person().be(host)
    tap_twice(ann, "hit", gap_ms=120)
    expect(ann.cards("Ann")).to_have_count(3)
    ann.tap("hit")
    ann.tap("hit")
    expect(ann.cards("Ann")).to_have_count(5)


@pytest.mark.real_time
def test_a_second_try_at_bet_deal_or_surrender_does_nothing_more(server, person):
    host, guest = table_of(server, 2, preset="casino")
    server.stack(deck("T 6", "T 6", dealer="T 8"))
    guest.do("bet", amount=1_000)
    ann = person().be(host)
    tap_twice(ann, "bet")
    ann.sees_chips(Ann=99_000)
    tap_twice(ann, "deal")
    assert host.get().in_turn == ["Ann"]
    tap_twice(ann, "surrender")
    assert host.get().in_turn == ["Bo"]


@pytest.mark.real_time
def test_a_double_tap_on_stand_spares_the_next_hand_and_a_second_try_does_not_deal(server, person):
    (host,) = table_of(server, 1, preset="casino")
    deal([host], deck("8 8", dealer="T 8", draws="2 3"))
    host.do("split")
    ann = person().be(host)
    tap_twice(ann, "stand", gap_ms=200)
    assert host.get().in_turn == ["Ann"]
    tap_twice(ann, "stand")
    assert server.room(host.code).table.latest_round == 1


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP])
def test_a_move_ahead_is_where_the_move_will_be_and_skip_is_where_none_was(
    server, person, viewport
):
    host, _guest = guests = table_of(server, 2, preset="casino")
    deal(guests, deck("8 8", "9 9", dealer="T 8"))
    ann, bo = (person(viewport=viewport).be(each) for each in guests)
    moves = ("hit", "stand", "double", "split", "surrender")
    ahead = [bo.page.locator(f"#ahead-{move}").bounding_box() for move in moves]
    host.do("stand")
    assert [bo.button(move).bounding_box() for move in moves] == ahead
    until_skippable(server, host.code)
    skip = ann.button("skip").bounding_box()
    assert skip["y"] + skip["height"] <= min(box["y"] for box in ahead)


# Aims at a button, and taps there 600 ms after it has gone.
TAP_LATE = """(button) => {
  const box = button.getBoundingClientRect();
  const [clientX, clientY] = [box.x + box.width / 2, box.y + box.height / 2];
  const tap = () => document.elementFromPoint(clientX, clientY).dispatchEvent(
    new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
  window.tapped = new Promise((done) => addEventListener("table:shown", function look() {
    if (button.isConnected) return;
    removeEventListener("table:shown", look, true);
    setTimeout(() => done(tap()), 600);
  }, true));
}"""


@pytest.mark.real_time
def test_a_tap_meant_for_a_button_that_has_just_gone_does_nothing(server, person):
    host, guest, third = table_of(server, 3, preset="casino")
    host.do("bet", amount=1_000)
    guest.do("bet", amount=1_000)
    third.do("bet", amount=1_000)
    server.stack(deck("T 6", "T 6", "T 6", dealer="T 8"))
    ann = person().be(host)
    for aim in ("#do-bet", "#chip-1000"):
        ann.page.locator(aim).evaluate(TAP_LATE)
    host.do("deal")
    ann.page.evaluate("tapped")
    ann.live()
    assert host.get().in_turn == ["Ann"]
    host.do("stand")
    until_skippable(server, host.code)
    ann.button("skip").evaluate(TAP_LATE)
    guest.do("stand")
    ann.page.evaluate("tapped")
    ann.live()
    assert host.get().in_turn == ["Cy"]


@pytest.mark.real_time
def test_a_second_try_at_a_move_ahead_does_not_take_it_back(server, person):
    _host, guest = guests = table_of(server, 2)
    deal(guests, deck("T 9", "T 9", dealer="T 8"))
    bo = person().be(guest)
    bo.page.locator("#ahead-stand").evaluate(TAP_TWICE, 600)
    expect(bo.live().page.locator("#ahead-stand")).to_have_attribute("aria-pressed", "true")


def test_the_hint_leaves_my_cards_in_sight_and_closes(server, person):
    (host,) = table_of(server, 1, preset="casino")
    deal([host], deck("2 2", dealer="T 8", draws="4"))
    ann = person(viewport={"width": 390, "height": 664}).be(host)
    hint = ann.page.locator("#hint")
    for close in (lambda: ann.page.click("#close-hint"), lambda: host.do("hit")):
        ann.page.click("#ask-hint")
        expect(hint.get_by_text("Best move: Hit")).to_be_visible()
        card = ann.cards("Ann").first.bounding_box()
        assert card["y"] + card["height"] <= hint.bounding_box()["y"]
        close()
        expect(hint).to_be_hidden()


@pytest.mark.parametrize("fail", [lambda route: route.abort(), lambda it: it.fulfill(status=502)])
def test_a_hint_that_does_not_arrive_says_so_and_can_be_asked_for_again(server, person, fail):
    (host,) = table_of(server, 1)
    deal([host], deck("2 2", dealer="T 8"))
    ann = person().be(host)
    ann.allowed_errors = ["Failed to load resource"]
    ann.page.route("**/hint", fail, times=1)
    for words in ("The hint did not arrive", "Best move: Hit"):
        ann.page.click("#ask-hint")
        expect(ann.page.locator("#hint").get_by_text(words)).to_be_visible()


def test_house_rules_that_were_abandoned_or_refused_never_pass_for_those_in_force(server, person):
    (host,) = table_of(server, 1)
    ann = person().be(host)
    unsaved = ann.page.get_by_text("not in force yet")
    ann.menu("house-rules")
    expect(unsaved).to_be_hidden()
    ann.page.check("#rule-h17")
    ann.page.fill("#rule-maximum", "150")
    ann.tap("rules")
    expect(ann.page.locator("[aria-invalid]")).to_have_id("rule-maximum")
    expect(unsaved).to_be_visible()
    ann.page.keyboard.press("Escape")
    ann.menu("house-rules")
    expect(unsaved).to_be_visible()
    ann.page.click("#discard-rules")
    expect(ann.page.locator("#rule-h17")).not_to_be_checked()
    ann.page.select_option("#rule-decks", "2")
    ann.tap("rules")
    expect(ann.page.locator("#print")).to_contain_text("2 decksBets from 1,000Dealer stands")


def test_remove_and_make_host_each_ask_first(server, person):
    host, _guest = table_of(server, 2)
    ann = person().be(host)
    menu = ann.menu("player-426f")
    for command in ("remove", "hand-over"):
        expect(ann.button(command)).to_have_count(0)
    menu.locator("summary", has_text="Remove").click()
    ann.tap("remove")
    expect(ann.seat("Bo")).to_have_count(0)


def test_a_tap_outside_a_panel_closes_it_and_presses_nothing(server, person):
    (host,) = table_of(server, 1)
    deal([host], deck("2 3", dealer="T 8"))
    ann = person(viewport=DESKTOP).be(host)
    box, menu = ann.button("stand").bounding_box(), ann.menu()
    ann.page.mouse.click(box["x"] + 9, box["y"] + 9)
    expect(menu).to_be_hidden()
    ann.live()
    assert host.get().in_turn == ["Ann"]
