"""Side bets, the coach, the quiz and the house's edge, by touch."""

from playwright.sync_api import expect

from tests.support.decks import deck
from tests.support.guests import table_of


def test_a_side_bet_is_placed_undone_and_repeated(server, person):
    (host,) = table_of(server, 1, preset="casino")
    server.stack(deck("9H 9D", dealer="TS 9C"))
    ann = person().be(host)
    circle = ann.page.locator(".side-circle").first

    def choose(stake):
        circle.click()
        ann.page.locator(f'[data-side-stake="{stake}"]').first.click()
        ann.page.get_by_text("Done").click()
        expect(circle).to_have_text(f"Pairs {stake}")

    choose(100)
    ann.page.click("#undo")
    expect(circle).to_have_text("Pairs")
    choose(500)
    for chips in (105_000, 110_000):
        ann.tap("deal")
        ann.tap("stand")
        ann.sees_phase("betting")
        ann.sees_chips(Ann=chips)
        expect(circle).to_have_text("Pairs 500")
    ann.go_on()
    ann.page.locator(".side-circle").last.click()
    expect(ann.page.locator("#side-bets")).to_be_visible()


def test_a_side_bet_joins_a_placed_bet_and_a_bad_one_is_marked(server, person):
    host, _bo = table_of(server, 2, preset="casino")
    host.do("bet", amount=1_000)
    ann = person().be(host)
    for typed in ("500", "150"):
        ann.page.locator(".side-circle").first.click()
        ann.page.fill("#side-PERFECT_PAIRS", typed)
        ann.page.get_by_text("Done").click()
        ann.sees_chips(Ann=98_500)
    expect(ann.problem).to_contain_text("Try 100 or 200.")
    expect(ann.page.locator("[aria-invalid]")).to_have_attribute("name", "perfect-pairs")


def test_the_coach_speaks_after_a_mistake_and_the_quiz_follows_the_round(server, person):
    (host,) = table_of(server, 1, preset="casino")
    server.stack(deck("5 6", dealer="6 T", draws="2"))
    ann = person().be(host)
    ann.menu("learn")
    ann.tap("coach")
    ann.page.get_by_role("button", name="Quiz me").click()
    ann.page.keyboard.press("Escape")
    ann.tap("deal")
    ann.tap("stand")
    expect(ann.page.locator("#hint")).to_contain_text("Coach: Double was better")
    expect(ann.page.locator("#hint table")).to_be_hidden()
    ann.page.click("#count a")
    expect(ann.page.locator("#hint")).to_be_hidden()
    ann.page.fill("#guess", "3")
    ann.tap("count")
    expect(ann.page.locator("#quiz-form")).to_contain_text("Right!")


def test_both_forms_show_the_edge_of_the_rules_as_they_are_chosen(server, person):
    ann = person()
    ann.page.goto(ann.site)
    ann.page.click("[data-rules-for=classic] summary")
    expect(ann.page.locator("[data-edge]:visible")).to_contain_text("1.93%")
    ann.create().live().menu("house-rules")
    ann.page.select_option("#rule-pays", "2:1")
    expect(ann.page.locator("[data-edge]")).to_contain_text("beats the house by 0.40%")
    ann.page.click("#discard-rules")
    expect(ann.page.locator("[data-edge]")).to_contain_text("1.93%")


def test_all_in_drops_the_side_bets_that_it_could_not_pay_for(server, person):
    host, _bo = table_of(server, 2, preset="casino")
    host.do("bet", amount=1_000, **{"21+3": 500})
    ann = person().be(host)
    ann.page.click("#all-in")
    ann.tap("bet")
    ann.sees_chips(Ann=0)
