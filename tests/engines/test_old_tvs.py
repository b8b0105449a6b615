"""The TV in the Chromium that real TVs have."""

import pytest

from tests.support.browsers import TV
from tests.support.decks import deck
from tests.support.guests import deal, table_of
from tests.support.old_chromium import old_chromium
from tests.support.waiting import until

# Notes what moves, and counts the sounds that start. A reload would lose both.
WATCH = """(() => {
  Object.assign(window, { moved: [], sounds: 0 });
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, timing) {
    const animation = animate.call(this, frames, timing);
    const isMoving = getComputedStyle(this).transform !== "none";
    if (isMoving) moved.push(this.dataset.card || this.className);
    return animation;
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to) {
    if (to === this.context.destination && this.context.state === "running") sounds++;
    return connect.call(this, to);
  };
})()"""
# A browser that is stuck on one frame goes on running scripts, but asks for no more frames.
IS_PAINTING = """window.painted = window.painted || new Set();
requestAnimationFrame((time) => painted.add(time));
painted.size > 3"""
CARD_WIDTHS = "[...document.querySelectorAll('[data-card]')].map((card) => card.offsetWidth)"


@pytest.fixture(scope="module", params=[83, 94])
def tv(request, tmp_path_factory):
    with old_chromium(request.param, tmp_path_factory.mktemp("tv"), **TV) as tab:
        yield tab


def pair(tv, guest, **options):
    tv.open(f"{guest.server.url}/tv")
    code = tv.text_of("[data-pairing-code]")
    assert guest.post(f"{guest.path}/pair", {"tv": code}, **options).status == 200


def wait_until_current(tv, host):
    def is_current():
        version = host.server.room(host.code).version
        return tv.has(f"[data-code='{host.code}'][data-art][data-version='{version}']")

    until(is_current, seconds=30)


def test_a_paired_tv_is_live_with_motion_and_sound_in_the_phones_language(server, tv):
    host, guest = guests = table_of(server, 2)
    pair(tv, guest, headers={"Accept-Language": "ko"})
    wait_until_current(tv, host)
    tv.evaluate(WATCH)
    assert "소리" in tv.text_of("#silent")
    tv.press_ok()
    tv.until("document.getElementById('silent').hidden")
    guest.do("react", reaction="luck")
    host.do("last-round")
    deal(guests, deck("T 7", "A K", dealer="T 8"))
    tv.until("['TS', '7S', 'AS', 'KS', 'back'].every((card) => moved.includes(card))")
    assert min(tv.evaluate(CARD_WIDTHS)) > 100
    assert "기다리는 중" in tv.text_of("#status")
    host.do("stand")
    assert "Bo" in tv.text_of("[data-place='1']")
    tv.until("['8S', 'chip-stack', 'confetti'].every((piece) => moved.includes(piece))")
    assert tv.evaluate("sounds") > 6
    assert (tv.evaluate("document.documentElement.className"), tv.errors) == ("scripted", [])


def test_an_older_tv_says_how_to_cast_a_tab_and_still_pairs(server, tmp_path):
    guests = table_of(server, 12, preset="party")
    deal(guests, deck("T 7", dealer="9 8"))
    with old_chromium(69, tmp_path, **TV) as tv:
        tv.open(f"{server.url}/tv")
        assert "cast a tab" in tv.text_of(".plain-notice")
        assert tv.evaluate("document.querySelector('.plain-notice').offsetHeight") > 0
        pair(tv, guests[0])
        assert "Bo" in tv.text_of("[data-table]")
        assert "cast a tab" in tv.text_of(".too-old .plain-notice")
        tv.until(IS_PAINTING)
