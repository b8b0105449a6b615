"""What phones do to a page: reloads, sleep, bad networks and heavy thumbs."""

import pytest
from playwright.sync_api import expect

from tests.support.decks import deck
from tests.support.guests import deal, table_of
from tests.support.waiting import until, until_skippable

LOW_HAND = deck("2 2", "T 9", dealer="T 8", draws="3 4 5")
NETWORK_ERRORS = ["WebSocket", "ERR_"]


@pytest.fixture
def in_play(server, person):
    """Ann's browser on her turn, and Ann and Bo without one."""
    guests = table_of(server, 2)
    deal(guests, LOW_HAND)
    return person().be(guests[0]), *guests


def test_reloads_and_tabs_are_the_same_player(in_play):
    ann, *_guests = in_play
    ann.page.reload()
    first, ann.page = ann.page, ann.new_tab()
    ann.page.goto(first.url)
    ann.tap("hit")
    expect(first.locator(".mine [data-card]")).to_have_count(3)
    first.close()
    ann.tap("hit")
    expect(ann.cards("Ann")).to_have_count(4)
    expect(ann.seat("Ann")).not_to_have_attribute("data-away", "")


def test_a_page_that_is_cut_off_says_so_and_catches_up(in_play):
    ann, guest, _bo = in_play
    ann.allowed_errors = NETWORK_ERRORS
    ann.context.set_offline(True)
    expect(ann.page.locator("#offline")).to_contain_text("Offline")
    expect(ann.button("hit")).to_be_disabled()
    guest.do("say", text="meanwhile")
    ann.context.set_offline(False)
    ann.is_current()
    expect(ann.page.locator("#offline")).to_be_empty()


def test_a_tap_that_was_lost_with_its_line_is_never_replayed(server, person):
    host, _bo = guests = table_of(server, 2)
    deal(guests, LOW_HAND)
    ann, sockets, lost = person(), [], []

    def relay(socket):
        sockets.append(socket)
        socket.connect_to_server()

    ann.page.route_web_socket("**/socket.io/**", relay)
    ann.be(host)
    sockets[0].on_message(lost.append)  # Nothing that the page sends arrives any more.
    ann.tap("hit")
    until(lambda: ann.page.evaluate("0") or any('"hit"' in message for message in lost))
    sockets[0].close()
    expect(ann.table).to_have_attribute("data-line", "live")
    ann.page.click("#open-chat")
    ann.page.get_by_role("button", name="Thanks").click()  # A replayed tap would come before this.
    expect(ann.page.locator("#chat-lines p")).to_have_count(1)
    assert len(host.get().cards("Ann")) == 2


def test_a_page_that_wakes_does_not_trust_a_socket_that_looks_open(server, person):
    host, guest = table_of(server, 2)
    bo, sockets = person(), []

    def relay(socket):
        sockets.append(socket.connect_to_server())

    bo.page.route_web_socket("**/socket.io/**", relay)
    bo.be(guest)
    sockets[0].on_message(lambda _message: None)  # The line goes dead without closing.
    host.do("bet", amount=1_000)
    bo.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    bo.sees_chips(Ann=99_000)
    assert len(sockets) == 2


def test_a_tap_made_while_the_page_is_still_connecting_counts(server, person):
    (host,), bo, held = table_of(server, 1), person(), []
    bo.page.route_web_socket("**/socket.io/**", lambda socket: held.append(socket))
    bo.open(host.code).page.fill("#name", "Bo")
    bo.tap("sit")
    expect(bo.table).to_have_attribute("data-line", "connecting")
    held[0].connect_to_server()
    bo.sees_chips(Bo=100_000)


def test_where_websockets_are_blocked_play_goes_on_by_polling(server, person):
    host, guest = table_of(server, 2)
    bo = person()
    bo.page.route_web_socket("**/socket.io/**", lambda socket: socket.close())
    bo.be(guest).bet(1_000)
    deal([host], deck("A K", "T 9", dealer="T 8"))
    bo.tap("stand")
    bo.sees_chips(Ann=101_500, Bo=101_000)


def test_browsers_carry_on_by_themselves_after_a_kill(own_server, person):
    guests = table_of(own_server, 2)
    deal(guests, LOW_HAND)
    ann = person().be(guests[0])
    ann.allowed_errors = NETWORK_ERRORS
    own_server.kill()
    expect(ann.button("hit")).to_be_disabled()
    own_server.start()
    ann.tap("hit")
    expect(ann.cards("Ann").last).to_have_attribute("data-card", "3S")


@pytest.mark.real_time
def test_the_clock_is_right_on_a_device_whose_time_is_wrong(server, person):
    guests = table_of(server, 2)
    guests[0].do("clock", to="60")
    deal(guests, LOW_HAND)
    until_skippable(server, guests[0].code)
    server.advance(10)
    bo = person()
    bo.page.clock.set_system_time("2001-01-01T00:00:00")
    bo.be(guests[1])
    until(lambda: 10 < int(bo.page.inner_text(".clock")) <= 35)


def test_a_guest_stands_in_for_a_host_who_has_gone_without_reloading(server, person):
    host, guest = table_of(server, 2)
    ann, bo = person().be(host), person().be(guest)
    ann.page.goto("about:blank")

    def time_passes_until(what):
        until(lambda: server.advance(3) or what.is_visible())

    time_passes_until(bo.seat("Ann").get_by_text("Away"))
    time_passes_until(bo.button("deal"))
    ann.open(host.code)
    expect(bo.button("deal")).to_be_hidden()
