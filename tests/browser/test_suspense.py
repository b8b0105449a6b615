"""While a card is in the air, the page is the same whichever card it is."""

import io

import pytest
from PIL import Image, ImageChops

from tests.support.decks import deck
from tests.support.guests import deal, table_of
from tests.support.waiting import until, until_timers_bring

pytestmark = [pytest.mark.real_time, pytest.mark.usefixtures("browser_with_pixels")]

# Stops time as a given card starts to move, and keeps the tunes and buzzes that come at once.
FREEZE = """(awaited) => {
  Object.assign(window, { isFrozen: false, heard: [] });
  const [animate, realTimeout] = [Element.prototype.animate, setTimeout];
  Element.prototype.animate = function (frames, timing) {
    const animation = animate.call(this, frames, timing);
    if ((this.firstElementChild ?? this).dataset.card === awaited) isFrozen = true;
    if (isFrozen && !frames.visibility) animation.pause();
    return animation;
  };
  window.setTimeout = (ring, wait, ...rest) =>
    isFrozen && wait >= 100 && wait < 2000 ? 0 : realTimeout(ring, wait, ...rest);
  OscillatorNode.prototype.start = function (at) {
    if (at - this.context.currentTime < 0.15) heard.push(this.frequency.value);
  };
  OscillatorNode.prototype.stop = () => {};
  navigator.vibrate = (pattern) => heard.push(pattern);
  document.getElementById("announcer").replaceChildren();
}"""
# Every step of a frame has a task of its own.
AFTER_EVERY_STEP = """async () => {
  for (let step = 0; step < 30; step++) await new Promise((go) => setTimeout(go));
  for (const each of document.getAnimations()) if (each instanceof CSSAnimation) each.cancel();
  return [heard, document.title, document.getElementById("announcer").textContent];
}"""

# Chromium can shade a few pixels of an edge differently, so pictures are compared in blocks.
BLOCK_PX, UNSEEN_LEVELS = 6, 20

# Two decks, and the move that draws their last card. With no move, the deal itself is stopped.
CASES = {
    "a dealer's blackjack": (
        "",
        deck("9S 7", "8 6", dealer="K A"),
        deck("9S 7", "8 6", dealer="K 5"),
    ),
    "side bets, a pair and an ace up": (
        "",
        deck("9S 9S", "A K", dealer="AD 5"),
        deck("9S 4D", "8 6", dealer="KH 5"),
    ),
    "a hit that busts": (
        "hit",
        deck("9 7", "8 6", dealer="K 9", draws="QD"),
        deck("9 7", "8 6", dealer="K 9", draws="2D"),
    ),
    "the dealer's last card": (
        "stand",
        deck("9 7", "8 6", dealer="K 4", draws="QD"),
        deck("9 7", "8 6", dealer="K 4", draws="5D"),
    ),
}


def in_the_air(server, person, cards, move):
    """What Ann's page draws, sounds and says while the card has yet to land."""
    host, friend = guests = table_of(server, 2, preset="casino")
    host.act("clock", to="off")
    server.stack(cards)
    for guest in guests:
        guest.act("bet", amount=1_000, **{"perfect-pairs": 500, "21+3": 500})
    if move:
        host.act("deal")
    ann = person(reduced_motion="no-preference").be(host)
    freeze_at(ann, cards.split()[-1 if move else 0])
    host.act(move or "deal")
    if move == "stand":
        friend.act(move)
    return frozen(ann)


def freeze_at(viewer, card):
    viewer.page.click(".ticker")  # A tap, without which no page may sound.
    viewer.page.evaluate(FREEZE, card)


def frozen(viewer):
    until(lambda: viewer.page.evaluate("isFrozen"))
    told = viewer.page.evaluate(AFTER_EVERY_STEP)
    return told, Image.open(io.BytesIO(viewer.page.screenshot())).convert("RGB")


def a_twists_deal(server, person, hole_card):
    """What a watcher's page has while the first card of Back a friend is in the air."""
    host, _friend = guests = table_of(server, 2, preset="party")
    host.act("clock", to="off")
    deal(guests, deck("A K", "A Q", dealer="T 8"))
    server.announce(host.code, "back-a-friend")
    until_timers_bring(server, host.code, lambda room: not room.shows_result)
    server.stack(deck("9S 7", "8 6", dealer=f"K {hole_card}"))
    watcher = person(reduced_motion="no-preference").open(host.code).live()
    freeze_at(watcher, "9S")
    for guest in guests:
        guest.act("bet", amount=1_000)
    return frozen(watcher)  # With every bet in, the match deals by itself.


@pytest.mark.parametrize("case", CASES)
def test_nothing_tells_of_a_card_before_it_lands(server, person, case):
    move, *decks = CASES[case]
    assert_alike(*(in_the_air(server, person, cards, move) for cards in decks))


def test_a_question_that_is_to_come_does_not_rule_out_a_dealers_blackjack(server, person):
    assert_alike(*(a_twists_deal(server, person, hole_card) for hole_card in "A5"))


def assert_alike(one, other):
    (told, drawn), (told_otherwise, drawn_otherwise) = one, other
    assert told == told_otherwise
    assert drawn.getcolors() is None, "the screenshot has so few colours that it must be blank"
    difference = ImageChops.difference(drawn, drawn_otherwise).reduce(BLOCK_PX)
    assert difference.point(lambda level: level > UNSEEN_LEVELS).getbbox() is None
