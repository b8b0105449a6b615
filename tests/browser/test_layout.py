import pytest
from playwright.sync_api import expect

from tests.support.browsers import TV, double_the_font
from tests.support.decks import deck
from tests.support.guests import Guest, deal, table_of
from tests.support.scenes import (
    crowded_match,
    crowded_party,
    crowded_round,
    crowded_table,
)
from tests.support.stage import FIT, SIZES, SMALLEST_TEXT

AFTER_RESIZING = "new Promise((go) => new ResizeObserver(() => go()).observe(document.body))"


def faults_of(player):
    found = {}
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate(AFTER_RESIZING)
        if faults := player.page.evaluate(FIT, SMALLEST_TEXT):
            found[f"{width}x{height}"] = faults
    return found


def test_a_tap_on_a_friend_shows_all_of_their_hands(server, person):
    guests = crowded_party(server)
    next(phase for phase in crowded_match(guests) if phase == "playing")
    viewer = person(viewport={"width": 320, "height": 568}).be(guests[-1])
    seat = viewer.page.locator("#seat-0")
    seat.click()
    heights = [card.bounding_box()["height"] for card in seat.locator("[data-card]").all()]
    assert (len(heights), min(heights) >= 30) == (8, True)


@pytest.mark.parametrize("count", [1, 6])
def test_joining_fits_with_a_refusal_showing(server, person, count):
    host, *_friends = table_of(server, count)
    guest = person().open(host.code)
    guest.page.fill("#name", "Ann")
    guest.tap("sit")
    expect(guest.button("claim")).to_be_visible()
    assert faults_of(guest) == {}


@pytest.mark.parametrize("is_font_doubled", [False, True])
def test_no_panel_or_page_is_wider_than_a_small_phone(server, person, is_font_doubled):
    host, *_others = guests = crowded_table(server)
    deal(guests, deck(*["A K"] * 7, dealer="9 8"))
    ann = person(viewport={"width": 360 if is_font_doubled else 320, "height": 640})
    if is_font_doubled:
        double_the_font(ann.page)
    ann.be(host)
    too_wide = """box => {
      for (const group of box.querySelectorAll("details")) group.open = true;
      return [...box.querySelectorAll("*")]
        .filter((each) => !each.closest(".unseen"))
        .filter((each) => each.getBoundingClientRect().right > innerWidth)
        .map((each) => each.outerHTML.slice(0, 80));
    }"""
    found = {}
    for panel in ("invite", "chat", "menu", "look", "shuffle", "side-bets"):
        ann.page.locator(f'[href="#{panel}"]').first.dispatch_event("click")
        found[panel] = ann.page.locator(f"#{panel}").evaluate(too_wide)
    host.do("last-round")
    deal(guests, deck(*["A K"] * 7, dealer="9 8"))
    pages = (
        "rules",
        "chart",
        "practice",
        "learn",
        "pair",
        "recap",
        "season",
        "rounds",
        "rounds/1",
        "share",
    )
    for path in ("/", *(f"{host.path}/{page}" for page in pages)):
        ann.page.goto(ann.site + path)
        found[path] = ann.page.locator("body").evaluate(too_wide)
    assert {place: wide[:3] for place, wide in found.items() if wide} == {}


def test_no_line_of_the_recaps_chart_reaches_a_label(server, person):
    host, *_friends = guests = table_of(server, 2)
    deal(guests, deck("A K", "T 8", dealer="T 9"), amount=100_000)
    guests[1].do("stand")
    page = person().be(host).page
    page.goto(f"{page.url}/recap")
    chart = page.locator(".chart").first
    labels = [each.bounding_box() for each in chart.locator("text").all()]
    lines = [each.bounding_box() for each in chart.locator("polyline").all()]
    assert (len(labels), len(lines)) == (3, 2)
    assert min(box["x"] for box in labels) >= chart.bounding_box()["x"]
    assert max(box["x"] + box["width"] for box in labels) <= min(box["x"] for box in lines)


def test_a_tv_shows_the_invitation_while_a_seat_is_free(server, person):
    host, *_friends = table_of(server, 6)
    tv = person(viewport=TV)
    tv.page.goto(f"{tv.site}{host.path}/tv")
    assert tv.page.locator(".way-in .qr").bounding_box()["width"] >= 170
    Guest(server, host.code).do("sit", name="Gus")
    expect(tv.page.locator(".way-in")).to_be_hidden()


def test_what_is_loaded_before_the_table_is_live_is_cached_and_all_our_own(server, person):
    guests, ann, responses = crowded_table(server), person(), []
    for _phase in crowded_round(guests):
        pass
    ann.page.on("requestfinished", responses.append)
    ann.page.route_web_socket("**/socket.io/**", lambda _held_back: None)
    ann.take_over(guests[0]).page.wait_for_load_state("networkidle")
    assert all(request.url.startswith(ann.site) for request in responses)
    static = [request.response().headers for request in responses if "/static/" in request.url]
    assert {headers["cache-control"] for headers in static} == {
        "public, max-age=31536000, immutable"
    }
