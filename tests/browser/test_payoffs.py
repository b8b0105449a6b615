"""A twist's payoff as it plays on a page: what moves, in which order, and what is said."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import violations
from tests.support.decks import deck
from tests.support.guests import deal, table_of
from tests.support.server import Server
from tests.support.waiting import until

pytestmark = pytest.mark.real_time

# Notes each card that turns, and each thing that travels, with the seats nearest to its two ends.
WATCH = """() => {
  window.moved = [];
  const centreOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const nearestTo = (element, kind) => {
    const [x, y] = centreOf(element);
    const away = (other) => Math.hypot(centreOf(other)[0] - x, centreOf(other)[1] - y);
    const others = [...document.querySelectorAll(`[data-seat] ${kind}, [data-dealer]`)];
    const [nearest] = others.sort((a, b) => away(a) - away(b));
    return nearest.closest("[data-seat]")?.dataset.name ?? "dealer";
  };
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    const motion = animate.call(this, frames, timing);
    const what = this.dataset.card ?? this.dataset.emoji ?? this.className;
    if (this.dataset.card && frames.transform[0].startsWith("scale")) moved.push(`turn ${what}`);
    else if (this.matches("[data-card], .effects > :not(.confetti)")) {
      const ends = [0, (timing.delay ?? 0) + timing.duration - 1].map((time) => {
        motion.currentTime = time;
        return nearestTo(this, this.dataset.card ? ".cards" : ".avatar");
      });
      motion.currentTime = 0;
      moved.push(`${what} from ${ends[0]} to ${ends[1]}`);
    }
    return motion;
  };
}"""
# Notes when my card begins to turn, and when my line comes.
WATCH_MY_LINE = """() => {
  window.came = {};
  new MutationObserver(() => {
    if (document.querySelector(".mine .card-back")) came.turn ??= performance.now();
    if (document.querySelector("[data-payoff]")) came.line ??= performance.now();
  }).observe(document.querySelector("[data-table]"), { subtree: true, childList: true });
}"""
# A turning card shows its face after this long.
HALF_A_TURN_MS = 210


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its clock stands still, so no result ends by itself."""
    with Server(tmp_path_factory.mktemp("server"), stopped_at=time.time()) as server:
        yield server


def dealt(server, twist, cards):
    guests = table_of(server, 3, preset="party")
    deal(guests, deck("T 9", "T 9", "T 9", dealer="T 9"))
    for guest in guests:
        guest.act("stand")
    server.announce(guests[0].code, twist)
    deal(guests, cards)
    return guests


def watching(person, guest):
    player = person(reduced_motion="no-preference").be(guest)
    player.page.evaluate(WATCH)
    return player


def moved(player, last):
    until(lambda: last in player.page.evaluate("moved"))
    return list(dict.fromkeys(player.page.evaluate("moved")))


def test_a_showdown_from_its_last_move_to_the_pot(server, person):
    guests = dealt(server, "showdown", deck("T 9", "K Q", "8 7", dealer="J 8"))
    ann = watching(person, guests[0])
    for guest in guests:
        guest.act("stand")
    assert moved(ann, "chip-stack from Cy to Bo") == [
        *("turn 8S", "turn 7S", "turn KS", "turn QS", "turn 8H"),
        *("chip-stack from dealer to Ann", "chip-stack from dealer to Bo"),
        *("chip-stack from Cy to dealer", "chip-stack from Ann to Bo", "chip-stack from Cy to Bo"),
    ]
    announcer = ann.page.locator("#announcer")
    expect(announcer).to_contain_text("Bo takes the pot of 15,000")
    expect(announcer).to_contain_text("Showdown: \N{MINUS SIGN}5,000")
    ann.sees_chips(Ann=96_000, Bo=111_000, Cy=94_000)
    reloaded = person().be(guests[2])
    expect(reloaded.page.locator("[data-payoff]")).to_have_text("Bo takes the pot of 15,000")
    assert violations(reloaded) == []


def test_passed_cards_slide_even_if_a_peek_then_ends_the_round(server, person):
    guests = dealt(server, "pass-it-on", deck("T 9", "K Q", "8 7", dealer="J A"))
    ann = watching(person, guests[0])
    for guest in guests:
        guest.act("pass-card", choice="first")
    assert moved(ann, "turn AS")[:4] == [
        *("TS from Ann to Bo", "KS from Bo to Cy", "8S from Cy to Ann", "turn AS")
    ]


def test_my_forehead_card_turns_before_i_am_told_of_it_and_the_lie_is_shown_up(server, person):
    guests = dealt(server, "forehead", deck("T 9", "K Q", "8 7", dealer="J 8"))
    for guest, choice in zip(guests, ("stand", "stand", "hit"), strict=True):
        guest.act("advise", choice=choice)
    ann = watching(person, guests[0])
    ann.page.evaluate(WATCH_MY_LINE)
    guests[0].act("stand")
    expect(ann.page.locator("#announcer")).to_contain_text("Cy said hit. You had 19.")
    assert ann.page.evaluate("moved") == ["turn 9S"]
    assert ann.page.evaluate("came.line - came.turn") > HALF_A_TURN_MS
    for guest in guests[1:]:
        guest.act("stand")
    assert moved(ann, "lie from Cy to Ann")
    expect(ann.page.locator("#announcer")).to_contain_text("Cy lied to Ann")
