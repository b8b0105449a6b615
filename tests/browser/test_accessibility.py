import pytest
from playwright.sync_api import expect

from tests.support.browsers import DESKTOP, PHONE
from tests.support.decks import deck
from tests.support.guests import Guest, table_of
from tests.support.scenes import crowded_match, crowded_party, crowded_round, crowded_table
from tests.support.server import ROOT

# Describing and returning every check that passed would take most of the time.
RUN_AXE = """(exclude) => axe
  .run(
    {exclude},
    {preload: false, resultTypes: ["violations"], rules: {"target-size": {enabled: true}}},
  )
  .then((found) => found.violations.flatMap((rule) => rule.nodes.map((at) => [rule.id, at.html])))
"""


def violations(player, but=()):
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    return player.page.evaluate(RUN_AXE, list(but))


@pytest.mark.parametrize(("viewport", "locale"), [(PHONE, "en"), (DESKTOP, "ko")])
def test_axe_finds_nothing_in_any_phase_or_panel(server, person, viewport, locale):
    guests = crowded_table(server)
    ann = person(viewport=viewport, locale=locale).be(guests[0])
    for phase in crowded_round(guests):
        ann.is_current()
        assert violations(ann) == [], phase
        if phase == "five-moves":
            ann.page.click("#ask-hint")
            expect(ann.page.locator("#hint")).to_be_visible()
            assert violations(ann) == [], "hint"
    guests[1].do("say", text="hello")
    for panel in ("invite", "chat", "menu", "look", "shuffle", "side-bets"):
        ann.page.locator(f'[href="#{panel}"]').first.dispatch_event("click")
        ann.page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
        # The seats have just been checked, and take most of the time.
        assert violations(ann, but=["[data-seat]"]) == [], panel
        ann.page.keyboard.press("Escape")
    guests[2].do("leave")
    Guest(server, guests[0].code).do("claim", name=server.room(guests[0].code).people.host)
    ann.is_current()
    assert violations(ann) == []


def test_axe_finds_nothing_on_any_other_page(server, person):
    guests = crowded_table(server)
    for _phase in crowded_round(guests):
        pass
    ann, table = person().be(guests[0]), guests[0].path
    ann.allowed_errors = ["404"]
    private = (
        guests[0].get(f"{table}/continue").select_one("#link")["value"].removeprefix(server.url)
    )
    for path in (
        "/",
        "/nowhere",
        "/tv",
        "/tv/ACDEFH",
        private,
        *(f"{table}/{page}" for page in ("rules", "continue", "pair", "tv", "recap", "rounds/1")),
        *(f"{table}/{page}" for page in ("chart", "practice", "learn", "learn/1/hs")),
    ):
        ann.page.goto(ann.site + path)
        ann.page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
        assert violations(ann) == [], path
    assert violations(person().open(guests[0].code)) == []


def test_axe_finds_nothing_in_a_match_or_on_its_pages(server, person):
    guests = crowded_party(server)
    ann = person().be(guests[0])
    for phase in crowded_match(guests):
        ann.is_current()
        assert violations(ann) == [], phase
    for page in ("recap", "season", "share"):
        ann.page.goto(f"{ann.site}{guests[0].path}/{page}")
        assert violations(ann) == [], page


def test_axe_finds_nothing_on_a_desktops_first_screens(server, person):
    (host,) = table_of(server, 1, preset="party")
    zed = person(viewport=DESKTOP)
    zed.page.goto(zed.site)
    assert violations(zed) == [], "home"
    assert violations(zed.open(host.code).live()) == [], "newcomer"
    assert violations(zed.be(host)) == [], "host"


def test_a_round_by_keyboard_alone_is_read_out(server, person):
    (host,) = table_of(server, 1)
    server.stack(deck("5 4", dealer="T 8", draws="K"))
    ann = person(viewport=DESKTOP).be(host)
    for command in ("deal", "hit", "stand"):
        button = ann.button(command)
        expect(button).to_be_enabled()
        for _ in range(30):
            if not button.evaluate("button => button === document.activeElement"):
                ann.page.keyboard.press("Tab")
        ann.page.keyboard.press("Enter")
    ann.sees_chips(Ann=101_000)
    said = ann.page.locator("#announcer p").all_text_contents()
    expected = [
        "Ann: 5 of spades, 4 of spades. Total 9",
        "Dealer: 10 of spades, Face-down card. Total 10",
        "Your turn",
        "Ann: King of spades. Total 19",
        "Dealer: 8 of spades. Total 18",
        "Ann: 19 beats 18, +1,000",
    ]
    assert [line for line in said if line in expected] == expected


def test_shortcuts_work_on_a_korean_layout_and_not_while_typing(server, person):
    (host,) = table_of(server, 1, preset="one-chip")
    server.stack(deck("2 2", dealer="T 8", draws="3 4"))
    ann = person().be(host)
    ann.page.keyboard.press("g")
    expect(ann.button("hit")).to_be_enabled()
    ann.page.click("#open-chat")
    ann.page.locator("#text").press_sequentially("hs")
    ann.page.keyboard.press("Escape")
    ann.page.dispatch_event("body", "keydown", {"key": "ㅗ", "code": "KeyH"})
    expect(ann.cards("Ann")).to_have_count(3)
    ann.live().page.keyboard.press("s")
    ann.sees_phase("betting")
    expect(ann.cards("Ann")).to_have_count(3)
