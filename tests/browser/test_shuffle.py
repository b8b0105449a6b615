from playwright.sync_api import expect

from tests.support.decks import deck
from tests.support.guests import deal, table_of


def test_a_hint_shows_until_i_move(server, person):
    (host,) = table_of(server, 1)
    deal([host], deck("2 3", dealer="T 8", draws="4"))
    ann = person().be(host)
    ann.page.click("#ask-hint")
    expect(ann.page.locator("#hint")).to_contain_text("Best move: Hit")
    host.do("hit")
    expect(ann.page.locator("#hint")).to_be_hidden()


def cut_round(server, person):
    host, guest = table_of(server, 2)
    server.stack(deck("T 9", dealer="T 8"))
    bo = person().be(guest)
    expect(bo.page.locator("#shuffle-tag")).to_contain_text("Bo cuts")
    bo.bet(1_000)
    return host, bo.live(), server.room(host.code).shuffles.upcoming.shuffle.cut


def test_the_cutters_browser_sends_a_cut_and_confirms_it(server, person):
    host, bo, cut = cut_round(server, person)
    assert len(cut) == 32
    host.do("deal")
    bo.tap("stand")
    expect(bo.page.locator("#toast")).to_have_text("Your cut was the one used.")
    bo.page.goto(f"{bo.page.url}/rounds/1")
    expect(bo.page.locator("[data-cut-check]")).to_have_text("Your cut was the one used.")


def test_a_server_that_swaps_the_cut_is_caught(server, person):
    host, bo, cut = cut_round(server, person)
    server.sql(
        "UPDATE rooms SET version = version + 1, snapshot = replace(snapshot, ?, ?)", cut, "0" * 32
    )
    host.do("deal")
    bo.tap("stand")
    expect(bo.page.get_by_text("This is not the shuffle that you cut.")).to_be_visible()


def test_a_change_of_decks_after_the_cut_is_pointed_out(server, person):
    host, bo, _cut = cut_round(server, person)
    host.do("rules", decks="2", pays="3:2", minimum="1000", chips="100000")
    host.do("deal")
    bo.tap("stand")
    expect(bo.page.locator("#toast")).to_contain_text("changed the number of decks")


def test_a_guest_who_has_already_bet_cuts_by_themselves_when_the_cutter_goes(server, person):
    host, cutter, guest = table_of(server, 3)
    server.stack(deck("T 9", dealer="T 8"))
    cy = person().be(guest)
    cy.bet(1_000)
    cutter.do("sit-out")
    expect(cy.page.locator("#shuffle-tag")).to_contain_text("Cy has cut")
    host.do("deal")
    cy.tap("stand")
    expect(cy.page.locator("#toast")).to_have_text("Your cut was the one used.")
