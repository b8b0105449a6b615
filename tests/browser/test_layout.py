from pathlib import Path

import pytest
from playwright.sync_api import expect

from blackjack_core import CASINO
from tests.support.browsers import TV
from tests.support.decks import deck
from tests.support.guests import Guest, deal, table_of
from tests.support.scenes import (
    LONG_NAMES,
    crowded_match,
    crowded_party,
    crowded_round,
    crowded_table,
)
from web.rooms.rules_form import as_fields

FIT = (Path(__file__).parent / "fit.js").read_text()
AFTER_RESIZING = "new Promise((go) => new ResizeObserver(() => go()).observe(document.body))"
PHONES = [(320, 568), (375, 553), (360, 640), (430, 740), (568, 320), (844, 340)]
SIZES = [*PHONES, (768, 1024), (1024, 700), (1440, 800)]
SMALLEST_TEXT, SMALLEST_TEXT_ON_A_TV = 11, 26


def faults_of(player, sizes=SIZES, smallest_text=SMALLEST_TEXT):
    found = {}
    for width, height in sizes:
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate(AFTER_RESIZING)
        if faults := player.page.evaluate(FIT, smallest_text):
            found[f"{width}x{height}"] = faults
    return found


def assert_fits(phases, *viewers):
    """Each viewer is a person, and what `faults_of` takes after one."""
    faults = {}
    for phase in phases:
        for number, (viewer, *how) in enumerate(viewers):
            viewer.is_current()
            faults |= {(phase, number, size): at for size, at in faults_of(viewer, *how).items()}
    assert not faults, "\n".join(map(str, faults.items()))


def on_a_tv(person, host):
    tv = person()
    tv.page.goto(f"{tv.site}{host.path}/tv")
    return tv, [(1920, 1080)], SMALLEST_TEXT_ON_A_TV


def with_the_font_doubled(player):
    sizes = {"fontSizes": {"standard": 32, "fixed": 26}}
    player.context.new_cdp_session(player.page).send("Page.setFontSizes", sizes)
    return player


def test_seven_with_splits_and_insurance_fit_every_screen_in_every_phase(server, person):
    host, *_others, last = guests = crowded_table(server)
    assert_fits(
        crowded_round(guests),
        (person().be(host),),
        (person(locale="ko").be(last), PHONES),
        (with_the_font_doubled(person()).be(host), [(360, 640)]),
        on_a_tv(person, host),
    )


def test_a_party_of_twelve_fits_every_screen_in_every_phase(server, person):
    host, *_others = guests = crowded_party(server)
    watcher = person(locale="ko").open(host.code)
    assert_fits(
        crowded_match(guests), (person().be(host),), (watcher, SIZES[::2]), on_a_tv(person, host)
    )


@pytest.mark.parametrize("count", [1, 2])
def test_one_or_two_fit_every_screen(server, person, count):
    host, *_others = guests = table_of(server, count, preset="casino", name=LONG_NAMES[0])

    def phases():
        yield "empty"
        deal(guests, deck(*["8 8", "A K"][:count], dealer="A 6", draws="2 3"), amount=25_000)
        for guest in guests:
            guest.do("insure")
        host.do("split")
        yield "split"
        host.do("stand")
        host.do("stand")
        yield "results"

    assert_fits(phases(), (person().be(host),))


def test_a_tap_on_a_friend_shows_all_of_their_hands(server, person):
    guests = crowded_party(server)
    next(phase for phase in crowded_match(guests) if phase == "playing")
    viewer = person(viewport={"width": 320, "height": 568}).be(guests[-1])
    seat = viewer.page.locator("#seat-0")
    seat.click()
    heights = [card.bounding_box()["height"] for card in seat.locator("[data-card]").all()]
    assert (len(heights), min(heights) >= 30) == (8, True)


def test_the_largest_amounts_fit_too(server, person):
    rules = as_fields(CASINO) | {"chips": "1,000,000,000"}
    guests = crowded_table(server, **{f"casino-{name}": value for name, value in rules.items()})
    *_phases, _results = crowded_round(guests, amount=123_456_700)
    faults = faults_of(person().be(guests[0]))
    assert not faults, "\n".join(map(str, faults.items()))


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
    (with_the_font_doubled(ann) if is_font_doubled else ann).be(host)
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
