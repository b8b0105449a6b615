"""No request that is refused, or that changes nothing, does any work on an unseen card.

That is tested by structure, not by timing: the shoe and the hole card fail when they are read.
"""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from blackjack_core import CASINO, CLASSIC, PARTY, Move, Refusal
from blackjack_core.rules import Order
from blackjack_core.twists import BY_NAME
from tests.support.decks import deck
from tests.support.evening import Evening
from tests.support.unseen import WasRead, with_unseen_cards_sealed
from web.rooms import timers
from web.rooms.actions import ACTIONS, perform
from web.rooms.bot_answers import answer_to
from web.rooms.rules_form import as_fields
from web.views.scene import Scene

BROWSERS = ("ann", "bo", "cy", "watcher")
CHOICES = {"forehead": "hit", "pass-it-on": "first"}
SCENES = {
    "between rounds": (CLASSIC, None, ""),
    "first to play": (CLASSIC, deck("T 2", "T 9", dealer="T 8"), ""),
    "last to play": (CLASSIC, deck("T 2", "T 9", dealer="A K"), "ann:stand"),
    "insurance": (CASINO, deck("8 8", "T 9", dealer="A K"), ""),
    "last to insure": (CASINO, deck("8 8", "T 9", dealer="A K"), "bo:insure"),
    "after the peek": (CASINO, deck("8 8", "5 6", dealer="T 7"), ""),
    "split": (CASINO, deck("T 9", "8 8", dealer="T 7", draws="2 3"), "ann:stand bo:split"),
    "together": (replace(CASINO, order=Order.TOGETHER), deck("8 8", "5 6", dealer="T 7"), ""),
    "paused": (CASINO, deck("8 8", "5 6", dealer="T 7"), "ann:pause"),
}
# Each is named after its twist. An open dealer has no hole card to seal.
SCENES |= {
    "showdown": (PARTY, deck("8 8", "5 6", dealer="T 7"), "ann:stand"),
    "forehead": (PARTY, deck("8 8", "5 6", dealer="T 7"), "ann:advise"),
    "pass-it-on": (PARTY, deck("8 8", "5 6", dealer="A K"), "ann:pass-card"),
}


def scene(name):
    rules, cards, commands = SCENES[name]
    evening = Evening(3, rules)
    if name in BY_NAME:
        evening.announce(name)
    if cards:
        evening.deal(cards, "ann", "bo")
    for command in commands.split():
        evening.do(*command.split(":"), choice=CHOICES.get(name))
    return evening


def variations(command):
    """Fields that would do, and each with a decision that is stale."""
    common = {
        "name": "Bo",
        "amount": "1000",
        "text": "hi",
        "to": "off",
        "face": "fox",
        "colour": "red",
        **as_fields(CLASSIC),
    }
    own = [{"player": name} for name in ("Ann", "Bo", "Cy")]
    if command == "ahead":
        own = [{"move": move} for move in ("none", *(move.value for move in Move))]
    for fields, decision in product(own, ({}, {"decision": "1"})):
        yield common | fields | decision


def comes_to_nothing(room, form, now):
    try:
        after = perform(room, form)
    except Refusal:
        return True
    return after is not None and timers.schedule(after, now) == room


def no_shuffling(_shoe, _shuffle):
    raise WasRead("the next shoe")


@pytest.mark.parametrize("name", SCENES)
def test_what_comes_to_nothing_reads_no_unseen_card(name):
    evening, tried = scene(name), set()
    sealed = with_unseen_cards_sealed(evening.room)
    outside = replace(evening.outside, shuffle=no_shuffling)
    for command, browser in product(ACTIONS, BROWSERS):
        for fields in variations(command):
            form = evening.form(browser, command, **fields)
            if comes_to_nothing(evening.room, form, evening.now):
                assert comes_to_nothing(sealed, replace(form, outside=outside), evening.now)
                tried.add(command)
    assert tried == set(ACTIONS)


@pytest.mark.parametrize("name", SCENES)
def test_no_page_or_hint_reads_an_unseen_card(name):
    evening = scene(name)
    sealed = with_unseen_cards_sealed(evening.room)
    for browser in BROWSERS:
        assert Scene(sealed).frame(browser) == Scene(evening.room).frame(browser)
    for player in sealed.table.waiting_for:
        seen = (room.table.round_seen_by(player) for room in (sealed, evening.room))
        one, other = (answer_to(each, replace(evening.outside, random=Random(0))) for each in seen)
        assert one == other


@pytest.mark.parametrize(
    ("name", "browser", "command"),
    [("first to play", "ann", "hit"), ("last to insure", "ann", "decline")],
)
def test_the_seals_break_when_a_move_is_really_made(name, browser, command):
    evening = scene(name)
    with pytest.raises(WasRead):
        perform(with_unseen_cards_sealed(evening.room), evening.form(browser, command))
