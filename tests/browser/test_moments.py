"""A result, the race and advice, as a phone shows them."""

import pytest
from playwright.sync_api import expect

from tests.support.decks import deck
from tests.support.guests import deal, table_of

CARDS_UNDER = """(cover) => {
  const boxes = [cover, ...cover.querySelectorAll("*")]
    .filter((each) => each.checkVisibility())
    .map((each) => each.getBoundingClientRect());
  const meets = (a) => (b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const cards = [...document.querySelectorAll("[data-card]")];
  return cards.filter((card) => boxes.some(meets(card.getBoundingClientRect()))).length;
}"""
SCREENS = [(320, 568), (390, 664), (568, 320), (1440, 900)]


def after_a_round_of_a_match(server):
    """Bo has won 10,000, and Ann has lost as much."""
    guests = table_of(server, 2, preset="party")
    deal(guests, deck("T 8", "T T", dealer="K 9"), amount=10_000)
    for guest in guests:
        guest.act("stand")
    return guests


@pytest.mark.parametrize("has_script", [True, False])
def test_a_result_has_one_way_on_and_one_tap_then_catches_the_leader(server, person, has_script):
    host, _friend = after_a_round_of_a_match(server)
    host.act("pause")  # The result stays however long the page takes to load.
    ann = person(java_script_enabled=has_script).take_over(host)
    ann.tap("resume")
    expect(ann.page.locator("#outcome")).to_contain_text("18 loses to 19")
    expect(ann.page.locator(".controls button:visible")).to_have_text(["Next bet"])
    ann.go_on()
    expect(ann.page.locator("[data-runner]:visible")).to_have_count(2)
    expect(ann.page.locator("[data-card]:visible")).to_have_count(0)
    expect(ann.button("bet-target")).to_have_text("Catch Bo 20,100")
    ann.tap("bet-target")
    ann.sees_chips(Ann=69_900)


def test_typing_goes_on_from_a_result_and_the_button_and_the_win_follow_the_amount(server, person):
    host, _friend = after_a_round_of_a_match(server)
    host.act("pause")
    ann = person().be(host)
    ann.tap("resume")
    expect(ann.button("next-bet")).to_be_visible()
    ann.page.keyboard.type("2500")
    ann.page.click("#chip-5000")
    expect(ann.button("bet")).to_have_text("Bet 7,500")
    expect(ann.page.locator(".if-won")).to_have_text("Win this, and you have 97,500")


def test_a_hint_the_coach_and_their_figures_cover_no_card(server, person):
    host, *_friends = guests = table_of(server, 7, preset="casino")
    host.act("coach", to="on")
    deal(guests, deck("8 8", *["T 9"] * 6, dealer="6 T", draws="2"))
    ann = person().be(host)
    card, covered = ann.page.locator("#hint"), {}
    for button, words in (("#ask-hint", "Best move: Split"), ("#do-hit", "Coach: Split")):
        ann.page.click(button)
        expect(card).to_contain_text(words)
        for is_open in (False, True):
            card.locator("details").evaluate("(details, open) => details.open = open", is_open)
            for width, height in SCREENS:
                ann.page.set_viewport_size({"width": width, "height": height})
                covered[words, is_open, width] = card.evaluate(CARDS_UNDER)
    assert {case: count for case, count in covered.items() if count} == {}
