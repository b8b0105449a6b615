"""What a browser confirms of a round, and how it warns."""

import re

import pytest
from playwright.sync_api import expect

from blackjack_core import DECK
from tests.support.decks import deck
from tests.support.guests import table_of
from tests.support.waiting import until

PROMISED, CUT_USED, CARDS_RIGHT = "secret-kept", "cut-used", "cards-right"


def play(host, *guests):
    host.do("deal")
    for guest in guests:
        guest.send("stand")  # A natural is refused, and needs no move.


def verdict_is(player, verdict):
    expect(player.page.locator("#open-shuffle")).to_have_attribute("data-verdict", verdict)


def findings(player):
    lines = player.page.locator("[data-account] [data-finding]:not([hidden])")
    return until(lambda: lines.evaluate_all("all => all.map(each => each.dataset.finding)"))


def tamper(server, old, new):
    change = "UPDATE rooms SET version = version + 1, snapshot = replace(snapshot, ?, ?)"
    server.sql(change, old, new)


def swap_a_discard(server, code):
    table = server.room(code).table
    other = next(card for card in DECK if card not in table.discards)
    tamper(server, f'"discards":["{table.round.discards[0]}"', f'"discards":["{other}"')


@pytest.fixture
def after_the_cut(server, person):
    """Ann and Bo, the browsers of Ann and of Bo, who has cut, and the shuffle."""
    host, guest = table_of(server, 2)
    host.do("rules", decks="6")
    ann, bo = person().be(host), person().be(guest)
    bo.bet(1_000)
    ann.is_current()
    return host, guest, ann, bo.live(), server.room(host.code).shuffles.upcoming.shuffle


def test_everyones_browser_redoes_an_honest_shuffle_and_the_cutters_finds_its_cut(after_the_cut):
    host, guest, ann, bo, shuffle = after_the_cut
    assert re.fullmatch("[0-9a-f]{32}", shuffle.cut)
    play(host, guest)
    for each in (ann, bo):
        verdict_is(each, "pass")
    assert findings(ann) == [PROMISED, CARDS_RIGHT, "cut-by-another"]
    bo.page.goto(f"{bo.page.url}/rounds/1")
    assert findings(bo) == [PROMISED, CUT_USED, CARDS_RIGHT]


def test_a_swapped_cut_is_caught_by_the_cutter(server, after_the_cut):
    host, guest, _ann, bo, shuffle = after_the_cut
    tamper(server, shuffle.cut, "0" * 32)
    play(host, guest)
    verdict_is(bo, "warning")
    bo.page.click("#open-shuffle")
    expect(
        bo.page.locator("#reveal").get_by_text("This is not the shuffle that you cut.")
    ).to_be_visible()


def test_a_swapped_cut_is_caught_even_if_the_answer_to_it_was_lost(server, person):
    (host, guest), bo, lines = table_of(server, 2), person(), []
    bo.page.route_web_socket("**/socket.io/**", lambda at: lines.append(at.connect_to_server()))
    bo.be(guest)
    lines[0].on_message(lambda _message: None)
    bo.tap("bet")
    until(lambda: bo.page.evaluate("0") or server.room(host.code).shuffles.upcoming.shuffle.cut)
    bo.page.reload()
    tamper(server, server.room(host.code).shuffles.upcoming.shuffle.cut, "0" * 32)
    play(host, guest)
    verdict_is(bo, "warning")


def test_a_swapped_secret_is_caught_by_someone_who_did_not_cut(server, after_the_cut):
    host, guest, ann, _bo, shuffle = after_the_cut
    tamper(server, shuffle.secret, "0" * 64)
    play(host, guest)
    verdict_is(ann, "warning")
    assert "secret-swapped" in findings(ann)


def test_a_change_of_decks_after_the_cut_is_no_pass(after_the_cut):
    host, guest, _ann, bo, _shuffle = after_the_cut
    host.do("rules", decks="2")
    play(host, guest)
    verdict_is(bo, "caution")
    assert "redecked" in findings(bo)


def test_a_stacked_deck_is_caught_and_the_warning_outlasts_a_later_pass(server, after_the_cut):
    host, guest, ann, bo, _shuffle = after_the_cut
    server.stack(deck("AS KS", dealer="TS 8S"))
    play(host)
    verdict_is(ann, "warning")
    assert "cards-wrong" in findings(ann)
    server.stack("")
    bo.bet(1_000)
    play(host, guest)
    ann.page.reload()
    expect(ann.live().page.locator("[data-account]")).to_have_attribute("data-round", "2")
    verdict_is(ann, "warning")
    ann.page.click("#open-shuffle")
    said = re.compile(r"Round 1\s+The cards are not the ones")
    expect(ann.page.locator("#earlier-warnings")).to_contain_text(said, use_inner_text=True)
    verdict_is(ann, "pass")


def test_a_guest_who_has_already_bet_cuts_by_themselves_when_the_cutter_goes(server, person):
    host, cutter, guest = table_of(server, 3)
    cy = person().be(guest)
    cy.bet(1_000)
    cutter.do("sit-out")
    expect(cy.page.locator("#commitment")).to_contain_text("Cy has cut")
    play(host, guest)
    verdict_is(cy, "pass")
    assert CUT_USED in findings(cy)


def test_a_lasting_shoe_is_followed_and_a_swapped_discard_is_caught(server, person):
    host, guest = table_of(server, 2)
    host.do("rules", decks="4", lasting="on")
    bo = person().be(guest)

    def a_round(number):
        bo.live().bet(1_000)
        play(host, guest)
        expect(bo.page.locator("[data-account]")).to_have_attribute("data-round", str(number))

    for number in (1, 2):
        a_round(number)
        assert findings(bo) == [PROMISED, CUT_USED, CARDS_RIGHT]
    swap_a_discard(server, host.code)
    a_round(3)
    assert "discards-wrong" in findings(bo)


def test_a_newcomer_who_cuts_holds_the_server_to_the_discards_that_it_promised(server, person):
    host, guest = table_of(server, 2)
    host.do("rules", decks="4", lasting="on")
    for _ in range(2):
        host.do("bet", amount=1_000)
        play(host, host)
    bo = person().be(guest)
    bo.bet(1_000)
    swap_a_discard(server, host.code)
    bo.is_current()
    bo.page.evaluate(f"localStorage.removeItem('shuffles {host.code}')")  # As if Bo had just come.
    play(host, guest)
    expect(bo.page.locator("[data-account]")).to_have_attribute("data-round", "3")
    assert "discards-wrong" in findings(bo)
