import re

import pytest
from playwright.sync_api import expect

from tests.support.decks import deck
from tests.support.guests import deal, table_of
from tests.support.waiting import until


def test_my_turn_shows_in_the_title_and_calls_me_unless_muted(server, person):
    host, guest = table_of(server, 2)
    bo = person().be(guest)
    bo.page.evaluate("window.buzzes = 0; navigator.vibrate = () => ++buzzes; buzzes = 0; null")
    for _is_muted in (False, True):
        bo.bet(1_000)
        server.stack(deck("T 9", dealer="T 8"))
        host.do("deal")
        expect(bo.page).to_have_title(re.compile("^Your turn"))
        assert bo.page.evaluate("buzzes") == 1
        bo.tap("stand")
        expect(bo.page).to_have_title("Ann’s blackjack table")
        bo.menu().get_by_text("Sound and vibration").click()
        bo.page.keyboard.press("Escape")


@pytest.mark.parametrize(("copies", "said"), [(True, "Copied"), (False, "The link is selected")])
def test_on_plain_http_the_link_is_copied_or_shown_selected(server, person, copies, said):
    ann = person().be(*table_of(server, 1))
    assert ann.page.evaluate("navigator.clipboard") is None
    if not copies:
        ann.page.evaluate("document.execCommand = () => false")
    ann.page.click(".empty-seat")
    ann.page.get_by_text("Copy link").click()
    expect(ann.page.locator("#invite [role=status]")).to_contain_text(said)
    assert ann.page.evaluate("getSelection().toString()") == ann.page.url


def test_an_open_panel_still_calls_my_turn(server, person):
    (host,) = table_of(server, 1)
    ann = person().be(host)
    ann.page.click("#open-chat")
    deal([host], deck("T 9", dealer="T 8"))
    ann.page.get_by_role("link", name="Your turn").click()
    ann.tap("stand")
    ann.sees_chips(Ann=101_000)


def test_chat_reaches_friends_as_text_and_survives_a_reload(server, person):
    host, guest = table_of(server, 2)
    ann, bo = person().be(host), person(locale="ko").be(guest)
    ann.page.click("#open-chat")
    ann.page.fill("#text", "<img src=x>")
    ann.page.press("#text", "Enter")
    expect(bo.page.locator("#toast")).to_have_text("Ann <img src=x>")
    ann.page.click("#chat-nice")
    expect(bo.page.locator("#chat-lines p")).to_have_count(2)
    bo.page.reload()
    expect(bo.page.locator("#chat-lines p")).to_have_text(["Ann <img src=x>", "Ann 나이스!"])


@pytest.mark.parametrize("steps", ["spent commit", "spent commit enter", "enter"])
def test_one_enter_while_composing_hangul_sends_the_whole_line_once(server, person, steps):
    """Keyboards differ in whether the Enter is spent on the syllable, repeated or let through."""
    (host,) = table_of(server, 1)
    ann = person().be(host)
    ann.page.click("#open-chat")
    ann.page.locator("#text").focus()
    keyboard = ann.context.new_cdp_session(ann.page)
    keyboard.send("Input.insertText", {"text": "안"})
    keyboard.send("Input.imeSetComposition", {"text": "녕", "selectionStart": 1, "selectionEnd": 1})
    spent = {"type": "rawKeyDown", "key": "Process", "code": "Enter", "windowsVirtualKeyCode": 229}
    actions = {
        "spent": lambda: keyboard.send("Input.dispatchKeyEvent", spent),
        "commit": lambda: keyboard.send("Input.insertText", {"text": "녕"}),
        "enter": lambda: ann.page.keyboard.press("Enter"),
    }
    for step in steps.split():
        actions[step]()
    expect(ann.page.locator("#text")).to_have_value("")
    ann.page.locator("#chat-thanks").click()
    expect(ann.page.locator("#chat-lines p")).to_have_text(["Ann 안녕", "Ann Thanks"])


def test_the_browser_picks_the_language_and_a_switch_overrides_it(server, person):
    host, guest = table_of(server, 2)
    bo = person(locale="ko-KR").be(guest)
    expect(bo.button("bet")).to_have_text("베팅 1,000")
    bo.menu().get_by_text("English").click()
    bo.page.fill("#amount", "5")
    bo.tap("bet")
    expect(bo.problem).to_contain_text("The minimum bet is 1,000")
    assert bo.page.url == bo.site + host.path


def test_my_turn_lights_the_edge_of_the_screen_even_over_a_panel(server, person):
    host, guest = guests = table_of(server, 2)
    deal(guests, deck("T 9", "T 7", dealer="T 8"))
    bo = person().be(guest)
    bo.menu()
    light = bo.page.locator(".turn-light")
    expect(light).to_be_hidden()
    host.act("stand")
    expect(light).to_be_visible()
    assert light.bounding_box() == {"x": 0, "y": 0, **bo.page.viewport_size}


NOTE_AUDIO = """window.contexts = [];
  window.AudioContext = class extends AudioContext {
    constructor() { super(); contexts.push(this); }
  };"""


def test_sound_comes_back_after_the_screen_was_locked(server, person):
    ann = person()
    ann.context.add_init_script(NOTE_AUDIO)
    ann.be(*table_of(server, 1)).page.click("[data-dealer]")

    def is_audible(count):
        return ann.page.evaluate("[contexts.length, contexts.at(-1).state]") == [count, "running"]

    until(lambda: is_audible(1))
    ann.page.evaluate("contexts[0].suspend()")
    ann.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    until(lambda: is_audible(1))
    ann.page.click("[data-dealer]")
    until(lambda: is_audible(2))
