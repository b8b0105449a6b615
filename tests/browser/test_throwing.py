"""A reaction is thrown at a friend's face, and lands there on every screen."""

import time

import pytest
from playwright.sync_api import expect

from tests.support import states
from tests.support.browsers import DESKTOP, TV
from tests.support.decks import deck
from tests.support.guests import Guest, deal, table_of
from tests.support.server import Server
from tests.support.waiting import until

# Where each thing in the air comes to rest, and the thrower that it names.
NOTE_LANDINGS = """() => {
  window.landed = [];
  const note = (each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    const middle = { x: x + width / 2, y: y + height / 2 };
    if (each.matches(".landed")) landed.push({ ...each.dataset, ...middle });
  };
  new MutationObserver((changes) => changes.forEach((change) => change.addedNodes.forEach(note)))
    .observe(document.getElementById("effects"), { childList: true });
}"""


@pytest.fixture
def server(tmp_path):
    """Its clock stands still, so the felt does too."""
    with Server(tmp_path, stopped_at=time.time()) as server:
        yield server


def watching(viewer):
    viewer.page.evaluate(NOTE_LANDINGS)
    return viewer


def television(person, code):
    tv = person(viewport=TV, reduced_motion="no-preference")
    tv.page.goto(f"{tv.site}/t/{code}/tv")
    return watching(tv.live())


def landing_on(viewer, place):
    """The one throw that this screen has shown, which must be on this place's face."""
    until(lambda: viewer.page.evaluate("landed"))
    viewer.is_current()
    (landed,) = viewer.page.evaluate("landed")
    face = viewer.page.locator(f"{place} .avatar").bounding_box()
    middle = face["x"] + face["width"] / 2, face["y"] + face["height"] / 2
    assert (landed["x"], landed["y"]) == pytest.approx(middle, abs=3)
    return landed["emoji"], landed["thrower"]


def test_a_tap_on_a_friend_and_one_on_a_reaction_land_it_once_on_every_screen(server, person):
    host, guest, _cy = guests = table_of(server, 3)
    deal(guests, deck("T 9", "T 7", "T 6", dealer="T 8"))
    ann, bo = watching(person().be(host)), watching(person(viewport=DESKTOP).be(guest))
    tv = television(person, host.code)
    ann.seat("Bo").click()
    ann.page.get_by_role("form", name="Throw at Bo").get_by_role("button", name="On fire!").click()
    expect(ann.page.locator("#aim")).to_be_hidden()
    seen = [landing_on(each, "[data-seat][data-name=Bo]") for each in (ann, bo, tv)]
    # With motion off, no flight says where it came from.
    assert seen == [("fire", ""), ("fire", "Ann"), ("fire", "")]
    expect(bo.page.locator("#toast")).to_contain_text("Ann threw “On fire!” at Bo")


@pytest.mark.parametrize(
    ("state", "place"),
    [
        (states.behind_in_a_match, "[data-runner=Bo]"),
        (states.podium, "[data-place][data-name=Bo]"),
    ],
)
def test_the_race_and_the_podium_are_aimed_at_and_landed_on(server, person, state, place):
    ann = watching(person().be(state(server)[0]))
    ann.page.click(place)
    ann.page.click("#aim-laugh")
    assert landing_on(ann, place) == ("laugh", "")


def test_a_throw_follows_the_faces_from_the_podium_to_the_season(server, person):
    host, *_friends = guests = table_of(server, 7, preset="casino")
    host.act("last-round", to="on")
    deal(guests, deck(*["A K"] * 7, dealer="T 7"))
    ann = watching(person(viewport={"width": 320, "height": 480}).be(host))
    ann.page.locator(".season-so-far").evaluate("season => season.scrollIntoView()")
    expect(ann.page.locator("[data-place][data-name=Bo]")).not_to_be_in_viewport()
    ann.page.click("[data-season-of=Bo]")
    ann.page.click("#aim-nice")
    assert landing_on(ann, "[data-season-of=Bo]") == ("nice", "")


def test_someone_in_line_throws_by_keyboard_and_is_named_where_it_lands(server, person):
    host, *_friends = table_of(server, 7)
    waiting = Guest(server, host.code)
    waiting.act("sit", name="Max")
    thrower, tv = person().be(waiting), television(person, host.code)
    thrower.page.press("#open-chat", "Enter")
    thrower.page.get_by_label("Throw a reaction at").focus()
    for key in ("ArrowDown", "ArrowDown", "Tab", "Enter"):
        thrower.page.keyboard.press(key)
    expect(thrower.page.locator("#announcer")).to_contain_text("Max threw “Nice!” at Bo")
    assert landing_on(tv, "[data-seat][data-name=Bo]") == ("nice", "Max")


def test_the_chat_throws_with_no_script(server, person):
    host, guest = table_of(server, 2)
    host.act("bet", amount=1_000)
    ann = person(java_script_enabled=False).take_over(host)
    ann.page.get_by_role("link", name="Chat").click()
    refresh = ann.page.locator("[http-equiv=refresh]")
    expect(refresh).to_have_attribute("content", f"16; url={host.path}")
    ann.page.select_option("#target", "Bo")
    ann.page.click("#chat-luck")
    until(lambda: "Ann threw “Good luck” at Bo" in guest.get().select_one("#chat-lines").text)


def test_the_reactions_go_with_a_tap_elsewhere_escape_back_or_the_friend(server, person):
    host, guest, _cy = table_of(server, 3)
    ann = person(viewport=DESKTOP).be(host)
    aim = ann.page.locator("#aim")
    for close in (
        ann.page.locator("[data-dealer]").click,
        lambda: ann.page.keyboard.press("Escape"),
        lambda: ann.page.evaluate("history.back()"),
        lambda: guest.act("leave"),
    ):
        ann.seat("Bo").click()
        expect(aim).to_be_visible()
        close()
        expect(aim).to_be_hidden()
    watcher = person().open(host.code).live()
    watcher.seat("Cy").click()
    expect(watcher.page.locator("#aim")).to_be_hidden()


def test_the_reactions_hide_neither_my_cards_nor_the_dealers_on_a_small_phone(server, person):
    guests = table_of(server, 7)
    deal(guests, deck(*["T 9", "J 8"] * 3, "Q 7", dealer="K 8"))
    ann = person(viewport={"width": 360, "height": 640}).be(guests[0])
    ann.seat("Cy").click()
    aim = ann.page.locator("#aim").bounding_box()
    for card in ann.page.locator(":is(.mine, [data-dealer], .seat:focus) [data-card]").all():
        box = card.bounding_box()
        assert aim["y"] + aim["height"] <= box["y"] or aim["y"] >= box["y"] + box["height"]
