"""A match's last round, as a phone, a TV and a page with no script get it."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import TV
from tests.support.decks import deck
from tests.support.guests import deal, table_of

FIVE_ROUNDS = {"preset": "party", "party-decks": "6", "party-rounds": "5"}
# How much of the podium can be seen, by place, and whether Rematch can.
_WATCH_THE_PODIUM = """() => {
  window.podiums = [];
  const isSeen = (each) => each.offsetHeight > 0 && getComputedStyle(each).opacity !== "0";
  (function look() {
    const seen = [...document.querySelectorAll("[data-place], [value=rematch]")].filter(isSeen);
    const now = seen.map((each) => each.dataset.place ?? each.value).join(" ");
    if (now && now !== podiums.at(-1)) podiums.push(now);
    requestAnimationFrame(look);
  })();
}"""


def before_the_last_round(server):
    guests = table_of(server, 3, **FIVE_ROUNDS)
    for _ in range(4):
        deal(guests, deck("A K", "A Q", "A J", dealer="A T"), amount=10_000)
    return guests


def deal_the_last_round(guests):
    """The dealer's 18 gives the match to Cy."""
    guests[0].server.stack(deck("T 8", "T 7", "T T", dealer="T 6", draws="2"))
    for guest, amount in zip(guests, (100_000, 10_000, 90_000), strict=True):
        guest.act("bet", amount=amount)
    guests[0].do("deal")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_finale_is_seen_and_heard_in_order(server, person, motion):
    guests = host, bo, cy = before_the_last_round(server)
    ann, tv = person(reduced_motion=motion).be(host), person(viewport=TV, reduced_motion=motion)
    tv.open(f"{host.code}/tv").live()
    ann.page.evaluate(_WATCH_THE_PODIUM)
    deal_the_last_round(guests)
    ann.tap("stand")
    ann.note_reactions()
    bo.act("stand")
    cy.act("stand")
    for screen in (ann, tv):
        expect(screen.page.locator("#endings [data-ending]:visible")).to_have_count(3)
        expect(screen.page.locator("[data-dealer] [data-card=back]")).to_be_visible()
    bo.act("react", reaction="fire")
    ann.reactions()
    expect(ann.table).to_have_attribute("data-finale", "card")

    expect(ann.page.locator('[data-season-of="Ann"]')).to_be_in_viewport(timeout=30_000)
    expect(tv.page.locator('[data-season-of="Cy"]')).to_be_in_viewport()
    expect(ann.page.locator("#podium-title")).to_have_css("opacity", "1")
    seen = ann.page.evaluate("podiums")
    assert seen[-1] == "1 2 3 rematch"
    assert all("rematch" in each for each in seen)
    assert seen[0] in ("rematch", "3 rematch", "2 3 rematch")
    heard = ann.page.locator("#announcer p").all_inner_texts()
    starts = (
        "Bo At stake",
        "Ann All in",
        "Your turn",
        "Who wins",
        "Dealer: 18–20. Cy",
        "Dealer: 6",
        "Cy wins",
        "Cy takes",
    )
    places = [next(at for at, line in enumerate(heard) if line.startswith(each)) for each in starts]
    assert places == sorted(places)
    ann.tap("rematch")
    expect(tv.page.locator(".ceremony")).to_be_hidden()


def test_a_close_up_that_was_left_open_gives_way_to_the_endings(server, person):
    guests = before_the_last_round(server)
    deal_the_last_round(guests)
    ann = person().be(guests[0])
    ann.seat("Bo").click()
    expect(ann.page.locator("#aim")).to_be_visible()
    for guest in guests:
        guest.act("stand")
    expect(ann.table).to_have_attribute("data-finale", "card")
    expect(ann.page.locator("[data-finale=card] #aim[hidden]")).to_be_attached()
    expect(ann.page.locator("[data-finale=card]:not(:has(.seat:focus))")).to_be_attached()


def test_a_plain_page_has_the_podium_the_season_and_the_endings_after_a_kill(own_server, person):
    guests = before_the_last_round(own_server)
    deal_the_last_round(guests)
    own_server.restart()
    for guest in guests:
        guest.act("stand")
    own_server.restart()
    ann = person(java_script_enabled=False).take_over(guests[0])
    expect(ann.page.locator('[data-place="1"]')).to_have_attribute("data-name", "Cy")
    expect(ann.page.locator("#season-title")).to_be_in_viewport()
    expect(ann.page.locator('[data-season-of="Cy"]')).to_have_attribute("data-points", "4")
    expect(ann.page.locator("#last-card .came-true")).to_contain_text("18–20")
    ann.tap("rematch")
    ann.sees_phase("betting")
