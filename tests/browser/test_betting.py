from playwright.sync_api import expect

from tests.support.decks import deck
from tests.support.guests import deal, table_of

HANDS = deck("T 9", "T 9", dealer="T 8")


def build(player, *taps):
    for tap in taps:
        player.page.click(f"#chip-{tap}" if isinstance(tap, int) else f"#{tap}")
    return player.page.input_value("#amount")


def test_a_bet_is_built_from_chips_with_undo_twice_and_all_in(server, person):
    _host, guest = table_of(server, 2)
    bo = person().be(guest)
    assert build(bo, 5_000, 1_000, 1_000) == "7,000"
    expect(bo.page.locator("#draft i")).to_have_count(3)
    assert [build(bo, tap) for tap in ("undo", "twice", "all-in", 50_000, "undo")] == [
        *("6,000", "12,000", "100,000", "100,000", "12,000")
    ]
    bo.tap("bet")
    bo.sees_chips(Bo=88_000)
    assert [build(bo, tap) for tap in (1_000, "undo")] == ["13,000", "12,000"]
    bo.page.fill("#amount", "1만")
    expect(bo.page.locator("#chip-1000")).to_be_disabled()
    bo.page.fill("#amount", "2500")
    assert build(bo, 1_000) == "3,500"
    bo.tap("bet")
    bo.sees_chips(Bo=96_500)
    bo.tap("withdraw")
    bo.sees_chips(Bo=100_000)


def test_deal_plays_the_chips_that_the_host_picked(server, person):
    host, guest = table_of(server, 2)
    ann = person().be(host)
    server.stack(HANDS)
    for value, left in ((1_000, 99_000), (10_000, 91_000)):  # The first is also the suggestion.
        guest.do("bet", amount=1_000)
        build(ann, value)
        expect(ann.button("deal")).to_have_text("Bet and deal", use_inner_text=True)
        ann.tap("deal")
        ann.sees_chips(Ann=left)
        host.do("stand")
        guest.do("stand")
        ann.go_on()


def test_chips_that_were_never_sent_are_not_there_next_round(server, person):
    host, guest = table_of(server, 2)
    bo = person().be(guest)
    bo.page.fill("#amount", "1050")
    bo.tap("bet")
    expect(bo.problem).to_contain_text("steps of 100")
    deal([host], deck("T 9", dealer="T 8"))
    expect(bo.page.locator("#toast")).to_contain_text("before you bet")
    host.do("stand")
    bo.go_on()
    expect(bo.page.locator("#amount")).to_have_value("1,000")
    expect(bo.page.locator("#draft i")).to_have_count(0)
    build(bo, 50_000)
    host.do("new-game")
    expect(bo.page.locator("#amount")).to_have_value("1,000")


def test_chips_that_were_picked_outlast_a_pause(server, person):
    host, guest = table_of(server, 2)
    bo = person().be(guest)
    build(bo, 50_000)
    for command in ("pause", "resume"):
        host.do(command)
        bo.is_current()
    assert build(bo, 1_000) == "51,000"


def test_alone_one_tap_bets_and_deals_and_one_more_does_it_again(server, person):
    (host,) = table_of(server, 1)
    server.stack(deck("A K", dealer="T 8"))
    ann = person().be(host)
    build(ann, 10_000)
    for chips in (115_000, 130_000):
        ann.tap("deal")
        ann.sees_chips(Ann=chips)


def test_a_face_is_changed_from_my_seat(server, person):
    host, guest = table_of(server, 2)
    ann, bo = person().be(host), person().be(guest)
    bo.page.click(".my-face")
    bo.page.get_by_label("Unicorn").check()
    expect(ann.seat("Bo").locator(".avatar")).to_have_attribute("data-emoji", "unicorn")


def test_after_a_typed_bet_the_next_key_deals(server, person):
    (host,) = table_of(server, 1)
    ann = person().be(host)
    server.stack(deck("T 9", dealer="T 8"))
    ann.page.fill("#amount", "2500")
    ann.page.keyboard.press("Enter")
    expect(ann.page.locator(".dock")).to_be_focused()
    expect(ann.button("deal")).to_be_enabled()
    ann.page.keyboard.press("g")
    ann.sees_phase("playing")
    ann.sees_chips(Ann=97_500)


def test_chips_that_the_deal_overtook_are_said_to_be_dropped(server, person):
    host, guest = table_of(server, 2, preset="party")
    bo = person().be(guest)
    build(bo, 10_000)
    server.stack(HANDS)
    host.act("deal")
    expect(bo.page.locator("#toast")).to_have_text("The round began before you bet those chips.")
