"""In-app browsers, old ones, and those that their owners have changed."""

import pytest
from playwright.sync_api import expect

from tests.support.decks import deck
from tests.support.guests import deal, table_of

BROKEN_STORAGE = {
    "null": "Object.defineProperty(window, 'localStorage', {value: null})",
    "forbidden": "Object.defineProperty(window, 'localStorage', {get() { throw Error('no') }})",
    "full": "Storage.prototype.setItem = () => { throw Error('full') }",
    "garbled": "Storage.prototype.getItem = () => '[null, 7'",
}


@pytest.mark.parametrize("script", BROKEN_STORAGE.values(), ids=BROKEN_STORAGE)
def test_whatever_storage_does_the_game_and_the_cut_work(server, person, script):
    (host, guest), bo = table_of(server, 2), person()
    bo.context.add_init_script(script)
    bo.be(guest).bet(1_000)
    host.do("deal")
    guest.send("stand")
    expect(bo.page.locator("#open-shuffle")).to_have_attribute("data-verdict", "pass")
    expect(bo.page.locator("[data-finding=cut-used]")).not_to_have_attribute("hidden", "")


def block_the_script(player):
    player.page.route("**/table.js", lambda route: route.abort())


def break_the_script(player):
    player.context.add_init_script("Element.prototype.toggleAttribute = null")


def make_it_old(player):
    player.context.add_init_script("CSS.supports = () => false")


@pytest.mark.real_time
@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (block_the_script, "have stopped"),
        (break_the_script, "have stopped"),
        (make_it_old, "too old"),
    ],
)
def test_with_no_working_script_the_page_says_so_and_plays_by_plain_forms(
    server, person, spoil, told
):
    (host, guest), bo = table_of(server, 2), person()
    bo.allowed_errors = ["ERR_FAILED", "toggleAttribute"]
    spoil(bo)
    bo.page.clock.install()
    bo.take_over(guest)
    expect(bo.page.get_by_text(told)).to_be_visible()
    bo.bet(2_000)
    expect(bo.page.get_by_text(told)).to_be_visible()
    deal([host], deck("A K", "T 9", dealer="T 8"))
    bo.page.clock.fast_forward(5_000)
    bo.tap("stand")
    bo.sees_chips(Bo=102_000)
    expect(bo.page.locator("#menu")).to_be_hidden()
    expect(bo.menu()).to_be_visible()


def test_an_error_in_a_script_that_an_app_added_changes_nothing(server, person):
    ann = person().be(*table_of(server, 1))
    ann.allowed_errors = ["theirs"]
    with ann.page.expect_event("pageerror"):
        ann.page.evaluate("setTimeout(() => { throw Error('theirs') })")
    ann.bet(1_000)
    expect(ann.page.locator(".plain-notice")).to_be_hidden()


def test_the_wake_lock_is_asked_for_inside_a_tap_and_again_once_it_is_lost(server, person):
    ann = person()
    ann.context.add_init_script(
        """window.locks = [];
        navigator.wakeLock = { request: async () => {
          if (window.event?.type !== "click") throw Error("not in a tap");
          return locks[locks.push({ released: false }) - 1];
        }};"""
    )
    ann.be(*table_of(server, 1))
    counts = []
    for before_the_tap in ("", "", "locks[0].released = true"):
        ann.page.evaluate(before_the_tap or "0")
        ann.page.click("#twice")
        counts.append(ann.page.evaluate("locks.length"))
    assert counts == [1, 1, 2]


def test_in_forced_colours_buttons_have_an_outline_and_cards_their_faces(server, person):
    (host,) = table_of(server, 1)
    deal([host], deck("2 3", dealer="T 8"))
    ann = person(forced_colors="active").be(host)
    expect(ann.button("hit")).to_have_css("border-top-width", "1px")
    expect(ann.cards("Ann").first).to_have_css("background-color", "rgb(253, 250, 242)")
