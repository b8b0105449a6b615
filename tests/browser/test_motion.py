import pytest
from playwright.sync_api import expect

from tests.support.decks import deck
from tests.support.guests import deal, table_of
from tests.support.waiting import until

pytestmark = pytest.mark.real_time

# Notes what starts to move and by which properties, and what the felt shows after each frame.
WATCH = """() => {
  Object.assign(window, { moved: [], flown: [], looks: [], properties: new Set() });
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    for (const frame of [frames].flat()) Object.keys(frame).forEach((key) => properties.add(key));
    if ("visibility" in frames) moved.push(this.firstElementChild.dataset.card);
    const widens = frames.transform?.[0].startsWith("scale");
    if (this.dataset.card && widens) moved.push(`flip ${this.dataset.card}`);
    if (this.closest("#effects")) flown.push(this.className);
    return animate.call(this, frames, timing);
  };
  addEventListener("table:shown", () => looks.push([
    document.querySelectorAll("[data-dealer] [data-card]:not([data-card=back])").length,
    document.querySelector(".mine").dataset.chips,
  ]), true);
}"""
NOTE_STARTS = """() => {
  Object.assign(window, { missedTheShoeBy: [], beforeFlying: new Set() });
  const centreOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    const flight = animate.call(this, frames, timing);
    flight.currentTime = -0.1; // As Chromium sometimes has it in an animation's first frame.
    if ("visibility" in frames) beforeFlying.add(getComputedStyle(this).visibility);
    if (this.dataset.card) {
      const [[x, y], [startX, startY]] = [document.querySelector(".shoe"), this].map(centreOf);
      missedTheShoeBy.push(Math.hypot(startX - x, startY - y));
    }
    return flight;
  };
}"""
# Notes the cards in sight after every task that changes the table.
NOTE_SIGHTS = """() => {
  window.sights = [];
  const inSight = () => [...document.querySelectorAll("[data-table] [data-card]")]
    .filter((card) => card.checkVisibility({ visibilityProperty: true }))
    .map((card) => card.dataset.card);
  new MutationObserver(() => sights.push(inSight()))
    .observe(document.querySelector("[data-table]"), { subtree: true, attributes: true });
  // On a phone this slow, every seat takes a task of its own.
  let now = 0;
  performance.now = () => (now += 100);
}"""
COUNT_SOUNDS = """
  window.sounds = 0;
  for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    const start = prototype.start;
    prototype.start = function (at) { sounds++; start.call(this, at); };
  }
"""


@pytest.mark.parametrize(
    ("motion", "moved", "flown"),
    [
        (
            "no-preference",
            ["8S", "2S", "8H", "back", "KS", "QS", "flip 3S", "4S", "8D"],
            {"chip-stack", "confetti"},
        ),
        ("reduce", [], set()),
    ],
)
def test_only_new_cards_move_in_order_and_the_chips_come_last(server, person, motion, moved, flown):
    (host,) = table_of(server, 1, preset="casino")
    ann = person(reduced_motion=motion).be(host)
    ann.page.evaluate(WATCH)
    deal([host], deck("8 8", dealer="2 3", draws="K Q 4 8D"), amount=10_000)
    for command in ("split", "stand", "stand"):
        host.do(command)
    ann.is_current()
    assert (ann.page.evaluate("moved"), set(ann.page.evaluate("flown"))) == (moved, flown)
    assert ann.page.evaluate("looks")[-4:] == [
        [2, "80000"],
        [3, "80000"],
        [4, "80000"],
        [4, "120000"],
    ]
    cheap = {"transform", "translate", "opacity", "visibility", "easing", "offset"}
    assert set(ann.page.evaluate("[...properties]")) <= cheap
    expect(ann.page.locator(".mine .balance")).to_have_text("120,000")
    expect(ann.page.locator("#effects > *, .card-back")).to_have_count(0)


@pytest.mark.parametrize("people", [1, 7])
def test_a_deal_flies_from_the_shoe_onto_a_felt_that_a_bet_had_cleared(server, person, people):
    host, *_friends = guests = table_of(server, people, preset="casino")
    ann = person(reduced_motion="no-preference").be(host)
    for guest in guests:
        guest.do("bet", amount=1_000)
    expect(ann.table).to_have_attribute("data-swept", "yes")
    ann.page.evaluate(NOTE_STARTS)
    server.stack(deck(*["5 6", "2 7"][:people], *["3 4"] * (people - 2), dealer="9 8"))
    host.do("deal")
    until(lambda: ann.page.evaluate("missedTheShoeBy.length") >= 2 * people + 2)
    assert ann.page.evaluate("missedTheShoeBy") == pytest.approx([0] * (2 * people + 2), abs=15)
    assert ann.page.evaluate("[...beforeFlying]") == ["hidden"]
    expect(ann.page.locator("[data-card]:visible")).to_have_count(2 * people + 2)


def test_a_slow_phone_that_wakes_keeps_every_card_in_sight(server, person):
    guests = table_of(server, 7)
    deal(guests, deck(*["T 7"] * 4, *["9 8"] * 3, dealer="5 6"))
    ann = person().be(guests[0])
    ann.page.evaluate(NOTE_SIGHTS)
    ann.page.evaluate("""() => new Promise((shown) => {
      addEventListener("table:shown", () => shown(), true);
      document.dispatchEvent(new Event("visibilitychange"));
    })""")
    assert {len(cards) for cards in ann.page.evaluate("sights")} == {16}


def test_cards_that_a_bet_had_cleared_do_not_come_back_before_the_deal(server, person):
    host, friend, *others = guests = table_of(server, 7)
    deal(guests, deck(*["T 9"] * 4, *["Q J"] * 3, dealer="K K"))
    for guest in guests:
        guest.act("stand")
    ben = person().be(friend)
    ben.go_on()
    ben.page.evaluate(NOTE_SIGHTS)
    deal([host, *others], deck(*["2 3"] * 3, *["4 5"] * 3, dealer="6 7"))
    ben.is_current()
    assert {card[0] for cards in ben.page.evaluate("sights") for card in cards} == set("23456b")


def test_the_next_round_does_not_wait_for_the_last_ones_motion(server, person):
    (host,) = table_of(server, 1)
    deal([host], deck("T 9", dealer="2 2", draws="2 2 3 3 3"))
    ann = person(reduced_motion="no-preference").be(host)
    ann.page.clock.install()
    ann.page.clock.pause_at(2e9)  # No pause between frames ever ends.
    host.do("stand")
    deal([host], deck("5 6", dealer="T 8"))
    expect(ann.seat("Ann").locator("[data-hand]")).to_have_attribute("data-total", "11")


def test_a_tap_is_answered_before_the_server_has_heard_of_it(server, person):
    (host,), ann, sockets = table_of(server, 1), person(), []
    deal([host], deck("2 3", dealer="T 8"))
    ann.page.route_web_socket(
        "**/socket.io/**", lambda at: sockets.append(at) or at.connect_to_server()
    )
    ann.be(host)
    sockets[0].on_message(lambda _message: None)
    ann.tap("hit")
    expect(ann.button("hit")).to_have_attribute("data-sent", "")
    expect(ann.table).to_have_attribute("data-drawing", "")


def test_a_reaction_is_one_tap_and_rises_once_from_its_senders_face(server, person):
    host, guest = guests = table_of(server, 2)
    deal(guests, deck("T 9", "A K", dealer="T 8"))
    ann, bo = (person().be(each).note_reactions() for each in (host, guest))
    bo.page.click("#dock-fire")
    for each in (ann, bo):
        each.is_current()
        ((emoji, rising),) = each.reactions()
        assert emoji == "fire"
        face = each.seat("Bo").locator(".avatar").bounding_box()
        assert rising["x"] < face["x"] + face["width"] / 2 < rising["x"] + rising["width"]


def test_cards_are_heard_until_the_sound_is_turned_off_for_good(server, person):
    (host,), ann = table_of(server, 1), person()
    ann.context.add_init_script(COUNT_SOUNDS)
    deal([host], deck("2 2", dealer="T 8", draws="2 2"))
    heard = []
    for _is_muted in (False, True):
        ann.be(host).menu()  # A tap, without which no page may sound.
        host.do("hit")
        ann.is_current()
        heard.append(ann.page.evaluate("sounds"))
        ann.page.get_by_text("Sound and vibration").click()
    assert heard == [1, 0]
