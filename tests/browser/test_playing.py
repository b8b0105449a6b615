from playwright.sync_api import expect

from tests.support.browsers import DESKTOP
from tests.support.decks import deck
from tests.support.guests import deal, table_of


def test_three_friends_play_the_worked_example_and_on_with_no_reloads(server, person):
    ann = person(viewport=DESKTOP).create("Ann")
    bo, cy = person().join(ann.code, "Bo"), person().join(ann.code, "Cy")
    everyone, reloads = (ann, bo, cy), []
    for each in everyone:
        each.page.on("load", reloads.append)

    server.stack("2H 7C 3D 8S KS 9C AC 8D")
    ann.bet("10,000")
    bo.bet("₩20 000")
    ann.tap("deal")
    for each in everyone:
        expect(each.seat("Ann")).to_have_attribute("data-active", "")
        expect(each.page.locator("[data-dealer] [data-card=back]")).to_be_visible()
    ann.tap("hit")
    expect(cy.seat("Ann").locator("[data-hand]")).to_have_attribute("data-total", "21")
    bo.tap("stand")
    for each in everyone:
        each.sees_chips(Ann=110_000, Bo=80_000, Cy=100_000)
        expect(each.seat("Ann")).to_contain_text("21 beats 20, +10,000")
        expect(each.page.locator("[data-dealer]")).to_contain_text(
            "+10,000 won 1, pushed 0, lost 1"
        )

    server.stack(deck("A K", "T 6", "9 9", dealer="7 5", draws="Q 6"))
    cy.bet(5_000)
    expect(cy.seat("Bo").locator("[data-hand]")).to_have_attribute("data-profit", "-20000")
    for each in (ann, bo):
        each.go_on()
        each.tap("bet")  # The last bet again.
    ann.sees_chips(Bo=60_000)
    ann.tap("deal")
    bo.tap("hit")
    cy.tap("stand")
    for each in everyone:
        each.sees_chips(Ann=125_000, Bo=60_000, Cy=100_000)

    server.stack(deck("T 7", dealer="T 9"))
    bo.bet(60_000)
    ann.tap("deal")
    bo.tap("stand")
    bo.tap("rebuy")
    cy.sees_chips(Bo=100_000)
    assert reloads == []


def test_a_round_with_insurance_a_resplit_and_a_double(server, person):
    ann = person().create(preset="casino")
    server.stack(deck("8 8", dealer="A 7", draws="8 T 3 9 T"))
    ann.bet(1_000)
    ann.tap("deal")
    ann.sees_phase("insurance")
    for command in ("insure", "split", "split", "double", "stand", "stand"):
        ann.tap(command)
    ann.sees_chips(Ann=100_500)
    hands = ann.page.locator("[data-hand]").evaluate_all("all => all.map(h => ({...h.dataset}))")
    assert [(hand["total"], hand["bet"], hand["profit"]) for hand in hands] == [
        *(("21", "2000", "2000"), ("17", "1000", "-1000"), ("18", "1000", "0"))
    ]


def test_a_refusal_stands_beside_what_was_typed(server, person):
    (host,) = table_of(server, 1)
    bo = person().open(host.code)
    bo.page.fill("#name", "ann")
    bo.tap("sit")
    expect(bo.problem).to_contain_text("taken")
    host.do("bet", amount=1_000)
    bo.sees_chips(Ann=99_000)
    expect(bo.page.locator("#name")).to_have_value("ann")
    bo.page.fill("#name", "Bo")
    bo.page.press("#name", "Enter")
    bo.page.fill("#amount", "1250")
    bo.tap("bet")
    expect(bo.problem).to_contain_text("Try 1,200 or 1,300")
    expect(bo.page.locator("#amount")).to_have_value("1250")


def test_a_refused_house_rule_is_in_view_once(person):
    ann = person()
    ann.allowed_errors = ["422"]
    ann.page.goto(ann.site)
    ann.page.locator("summary:visible").click()
    ann.page.check("[name=classic-split]")
    edge = ann.page.locator("[data-rules-for=classic] [data-edge]")
    expect(edge).to_contain_text("Splitting needs 4 decks")
    with ann.page.expect_response("**/edge?*"):
        ann.tap("create")
    expect(edge).to_be_empty()
    expect(ann.page.get_by_text("Splitting needs 4 decks")).to_be_in_viewport()
    expect(ann.page.locator("[aria-invalid]")).to_have_attribute("name", "classic-decks")


def test_an_update_takes_neither_my_focus_nor_my_typing_nor_my_panel(server, person):
    host, guest, third = table_of(server, 3)
    ann = person().be(host)
    ann.page.fill("#amount", "12")
    guest.do("bet", amount=1_000)
    expect(ann.button("deal")).to_be_enabled()
    ann.page.keyboard.type("00")
    expect(ann.page.locator("#amount")).to_have_value("1200")

    ann.menu("house-rules")
    ann.page.select_option("#rule-decks", "6")
    ann.page.check("#rule-split")
    ann.page.fill("#rule-minimum", "5")
    third.do("leave")
    host.do("lock", to="on")
    ann.is_current()
    ann.page.keyboard.type("00")
    ann.tap("rules")
    expect(ann.page.locator("#print")).to_contain_text(
        "6 decksBets from 500Dealer stands on all 17sSplitDealer peeks"
    )


def test_a_first_casino_move_sets_the_dealers_switches_which_can_be_set_back(server, person):
    ann = person().be(table_of(server, 1)[0])
    ann.menu("house-rules")
    no_peek, always_draws = map(ann.page.locator, ("#rule-no-peek", "#rule-always-draws"))
    expect(always_draws).to_be_checked()
    ann.page.check("#rule-double")
    expect(no_peek).not_to_be_checked()
    expect(always_draws).not_to_be_checked()
    ann.page.uncheck("#rule-double")
    expect(no_peek).to_be_checked()
    ann.page.check("#rule-double")
    no_peek.check()
    ann.page.check("#rule-insure")
    ann.tap("rules")
    expect(ann.page.locator("#print")).to_contain_text("No peek")


def test_with_javascript_off_a_round_can_be_played(server, person):
    ann = person(java_script_enabled=False).create()
    server.stack(deck("5 4", dealer="T 8", draws="T"))
    ann.bet(2_000)
    for command in ("deal", "hit", "stand"):
        ann.tap(command)
    ann.sees_chips(Ann=102_000)
    ann.menu("table-settings")
    ann.tap("lock")
    assert server.room(ann.code).options.locked


def test_a_deleted_table_says_so_on_every_screen(server, person):
    host, guest = table_of(server, 2)
    ann, bo = person().be(host), person().be(guest)
    ann.menu("ending", "confirm-delete")
    ann.tap("delete")
    for each in (ann, bo):
        expect(each.page.locator("h1")).to_have_text("The table has been deleted")


def test_the_host_chooses_together_and_two_phones_play_at_once(server, person):
    host, guest = guests = table_of(server, 2)
    ann, bo = person().be(host), person().be(guest)
    ann.menu("house-rules")
    ann.page.select_option("#rule-order", label="Together")
    ann.tap("rules")
    expect(bo.page.locator("#print")).to_contain_text("Everyone decides at once")
    deal(guests, deck("T 9", "2 3", dealer="T 8", draws="4"))
    expect(ann.page.locator("[data-seat][data-active]")).to_have_count(2)
    bo.tap("hit")
    ann.tap("stand")
    bo.tap("stand")
    ann.sees_chips(Ann=101_000, Bo=99_000)


def test_a_part_of_tens_of_kilobytes_arrives_whole(server, person):
    host, guest = table_of(server, 2)
    ann, lines = person().be(host), [f"{number} {'&' * 120}" for number in range(30)]
    for line in lines:
        guest.act("say", text=line)
    expect(ann.page.locator("#chat-lines p > bdi")).to_have_text(lines)
