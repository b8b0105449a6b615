"""Seats change browsers, and people drift off and come back."""

from playwright.sync_api import expect

from blackjack_core import Name
from tests.support.decks import deck
from tests.support.guests import Guest, deal, table_of
from tests.support.waiting import until, until_timers_bring


def ask_for_seat(asker, name):
    asker.page.fill("#name", name)
    asker.tap("sit")
    asker.tap("claim")


def test_a_present_friend_approves_their_own_new_browser(server, person):
    host, guest = table_of(server, 2)
    old, new = person().be(guest), person().open(host.code)
    old.menu()  # It must not hide the request.
    ask_for_seat(new, "Bo")
    old.tap("approve")
    old.page.keyboard.press("Escape")
    new.bet(1_000)
    expect(old.button("sit")).to_be_visible()


def test_a_seat_that_the_host_gave_away_is_taken_back_with_one_tap(server, person):
    host, guest = table_of(server, 2)
    ann, new = person().be(host), person().open(host.code)
    ask_for_seat(new, "Bo")
    until(lambda: server.advance(3) or ann.button("approve").is_visible())
    ann.tap("approve")
    new.bet(1_000)
    bo = person().be(guest)
    bo.tap("take-back")
    expect(bo.button("bet")).to_be_visible()
    ann.sees_chips(Bo=100_000)


def test_a_touch_anywhere_brings_back_a_host_who_walked_off(server, person):
    host, guest = table_of(server, 2)
    ann, bo = person().be(host), person().be(guest)
    bo.bet(1_000)
    server.advance_to(server.room(host.code).due_at)
    expect(bo.page.locator("#news")).to_have_text("You deal while Ann is away.")
    expect(bo.button("deal")).to_be_enabled()
    ann.page.locator("[data-idle]").wait_for()
    ann.page.click("[data-dealer]")
    expect(bo.button("deal")).to_be_hidden()
    expect(ann.page.locator("#news")).to_be_hidden()


def test_a_move_is_chosen_ahead_taken_back_and_chosen_again(server, person):
    host, guest = guests = table_of(server, 2)
    deal(guests, deck("T 9", "2 3", dealer="T 8", draws="4"))
    bo = person().be(guest)
    hit = bo.page.locator("#ahead-hit")
    for is_pressed in ("true", "false", "true"):
        hit.click()
        expect(hit).to_have_attribute("aria-pressed", is_pressed)
    host.do("stand")
    expect(bo.cards("Bo")).to_have_count(3)
    expect(bo.button("hit")).to_be_enabled()


def test_two_returning_friends_pick_their_names_and_are_let_in_with_one_tap(server, person):
    host, *_friends = table_of(server, 3)
    ann, bo, cy = person().be(host), person().open(host.code), person().open(host.code)
    until(lambda: server.advance(3) or ann.page.locator("[data-away]").count() == 2)
    for friend, name in ((bo, "Bo"), (cy, "Cy")):
        friend.page.click("#open-returning")
        friend.page.get_by_role("button", name=name).click()
    ann.tap("approve-all")
    cy.bet(1_000)
    bo.sees_chips(Cy=99_000)


def test_a_bet_that_is_refused_is_no_sign_of_having_walked_off(server, person):
    host, guest = table_of(server, 2, preset="party")
    server.stack(deck("A K", "A Q", dealer="T 8"))
    host.act("deal")
    server.stack(deck("T 9", "T 6", dealer="T 8"))
    bo, _ann = person().be(guest), host.connect()
    bo.page.fill("#amount", "999,000")
    bo.tap("bet")
    expect(bo.problem).to_contain_text("You have only")
    host.act("bet", amount=1_000)
    until_timers_bring(server, host.code, lambda room: room.table.is_in_play)
    assert server.room(host.code).present[1:] == (Name("Bo"),)
    expect(bo.page.locator(".clock")).to_have_attribute("data-seconds", "30")
    expect(bo.problem).to_be_empty()
    bo.tap("stand")
    until(lambda: Name("Bo") not in server.room(host.code).table.waiting_for)


def test_someone_in_line_is_rotated_in_once_their_page_is_showing(server, person):
    host, *_friends = guests = table_of(server, 7)
    waiting = Guest(server, host.code)
    waiting.act("sit", name="Max")
    host.act("last-round", to="on")
    deal(guests[:3], deck("A K", "A K", "A K", dealer="T 7"))
    ann = person().be(host)
    until(lambda: server.advance(3) or ann.button("rotate").is_disabled())
    newcomer = person().be(waiting)
    ann.tap("rotate")
    newcomer.bet(1_000)
