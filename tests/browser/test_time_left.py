"""Whoever still has to answer is told how long they have, and is warned by ear."""

import pytest
from playwright.sync_api import expect

from tests.support.decks import deck
from tests.support.guests import deal, table_of
from tests.support.waiting import until

# The page counts on `performance.now`, which a test moves on.
LISTEN = """
  const realNow = performance.now.bind(performance);
  window.ahead = 0;
  performance.now = () => realNow() + ahead;
  window.pitches = [];
  window.OscillatorNode = class extends OscillatorNode {
    constructor(audio, options) { super(audio, options); pitches.push(options.frequency); }
  };"""


class Listener:
    def __init__(self, player, guest):
        player.context.add_init_script(LISTEN)
        self.player, self.page = player.be(guest), player.page
        self.page.keyboard.press("x")  # A page that has not been touched may make no sound.
        self.warning = self.page.locator("#time-left[role=alert]")

    def told(self):
        said = self.page.locator("#announcer p").all_text_contents()
        return [
            line for line in said if any(word in line for word in ("Seconds to", "초", "Your t"))
        ]

    def waits_until(self, seconds_left):
        """Returns whether a sound was made by then."""
        self.player.is_current()
        clock = self.page.locator(".clock")
        left = int(clock.text_content())
        self.page.evaluate("ms => { pitches = []; ahead += ms }", (left - seconds_left) * 1000)
        until(lambda: int(clock.text_content()) <= seconds_left)
        self.page.evaluate("new Promise((go) => setInterval(go, 300))")  # The next look at it.
        return self.page.evaluate("pitches.length > 0")


@pytest.mark.parametrize("dealer", ["T 8", "A 8"], ids=["turn", "insurance"])
def test_only_whoever_must_answer_is_told_the_time_and_warned(server, person, dealer):
    host, guest = guests = table_of(server, 2, preset="casino")
    host.act("clock", to="60")
    ann, bo = (Listener(person(), each) for each in guests)
    deal(guests, deck("2 3", "T 9", dealer=dealer, draws="2"))
    if dealer == "A 8":
        guest.act("decline")
    assert not ann.waits_until(30)
    assert ann.told()[-1].startswith("Seconds to answer: ")
    expect(ann.warning).to_be_empty()
    assert ann.waits_until(9)
    expect(ann.warning).to_contain_text("Hurry! Seconds left: ")
    assert not bo.waits_until(9)
    expect(bo.warning).to_be_empty()


def test_the_time_is_told_once_a_turn_and_the_warning_comes_with_sound_off(server, person):
    host, _guest = guests = table_of(server, 2)
    ann = Listener(person(), host)
    ann.player.menu().get_by_text("Sound and vibration").click()
    deal(guests, deck("2 3", "T 9", dealer="T 8", draws="2"))
    for command in ("hit", "stand"):
        assert not ann.waits_until(9)
        expect(ann.warning).to_contain_text("Hurry!")
        host.act(command)
        expect(ann.warning).to_be_empty()
    turn, time = ann.told()
    assert (turn, time[:19]) == ("Your turn", "Seconds to answer: ")


def test_a_matchs_betting_clock_warns_only_those_who_have_not_bet(server, person):
    host, _guest = guests = table_of(server, 2, preset="party")
    ann, bo = (Listener(person(locale="ko"), each) for each in guests)
    deal(guests, deck("A K", "A K", dealer="T 8"))
    host.act("bet", amount=1_000)
    assert bo.waits_until(9)
    expect(bo.warning).to_contain_text("서두르세요")
    assert bo.told()[-1].startswith("제한 시간은 ")
    assert not ann.waits_until(9)
    expect(ann.warning).to_be_empty()
