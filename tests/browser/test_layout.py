from pathlib import Path

import pytest
from playwright.sync_api import expect

from blackjack_core import CASINO
from tests.support.guests import table_of
from tests.support.scenes import crowded_match, crowded_party, crowded_round, crowded_table
from web.rooms.house_rules import as_fields

FIT = (Path(__file__).parent / "fit.js").read_text()
SIZES = [(360, 640), (390, 664), (640, 360), (844, 340), (1024, 700), (1280, 800), (1920, 1080)]


def faults_of(player):
    found = {}
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        if faults := player.page.evaluate(FIT):
            found[f"{width}x{height}"] = faults
    return found


@pytest.mark.parametrize(("locale", "is_seated"), [("en", True), ("ko", True), ("en", False)])
def test_the_most_crowded_table_fits_every_screen_in_every_phase(server, person, locale, is_seated):
    guests, viewer, faults = crowded_table(server), person(locale=locale), {}
    viewer.be(guests[0]) if is_seated else viewer.open(guests[0].code)
    for phase in crowded_round(guests):
        viewer.is_current()
        faults |= {(phase, size): found for size, found in faults_of(viewer).items()}
    assert not faults, "\n".join(map(str, faults.items()))


@pytest.mark.parametrize(("locale", "is_seated"), [("en", True), ("ko", False)])
def test_a_party_of_twelve_fits_every_screen_in_every_phase(server, person, locale, is_seated):
    guests, viewer, faults = crowded_party(server), person(locale=locale), {}
    viewer.be(guests[0]) if is_seated else viewer.open(guests[0].code)
    for phase in crowded_match(guests):
        viewer.is_current()
        faults |= {(phase, size): found for size, found in faults_of(viewer).items()}
    assert not faults, "\n".join(map(str, faults.items()))


def test_the_largest_amounts_fit_too(server, person):
    rules = as_fields(CASINO) | {"chips": "1,000,000,000"}
    guests = crowded_table(server, **{f"casino-{name}": value for name, value in rules.items()})
    *_phases, _results = crowded_round(guests, amount=123_456_700)
    faults = faults_of(person().be(guests[0]))
    assert not faults, "\n".join(map(str, faults.items()))


@pytest.mark.parametrize("count", [1, 3, 6])
def test_joining_fits_with_a_refusal_showing(server, person, count):
    host, *_friends = table_of(server, count)
    assert faults_of(person().be(host)) == {}
    guest = person().open(host.code)
    guest.page.fill("#name", "Ann")
    guest.tap("sit")
    expect(guest.button("claim")).to_be_visible()
    assert faults_of(guest) == {}


def test_a_tv_shows_the_invitation_while_a_seat_is_free(server, person):
    host, *_friends = table_of(server, 6)
    tv = person(viewport={"width": 1920, "height": 1080}).open(host.code)
    assert tv.page.locator(".poster .qr").bounding_box()["width"] >= 180
    person().join(host.code, "Gus")
    expect(tv.page.locator(".poster")).to_be_hidden()


def test_the_first_load_is_light_cached_and_all_our_own(server, person):
    guests, ann, responses = crowded_table(server), person(), []
    for _phase in crowded_round(guests):
        pass
    ann.page.on("requestfinished", responses.append)
    ann.be(guests[0]).page.wait_for_load_state("networkidle")
    assert all(request.url.startswith(ann.site) for request in responses)
    sizes = [request.sizes() for request in responses]
    assert sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) <= 100_000
    static = [request.response().headers for request in responses if "/static/" in request.url]
    assert {headers["cache-control"] for headers in static} == {
        "public, max-age=31536000, immutable"
    }
