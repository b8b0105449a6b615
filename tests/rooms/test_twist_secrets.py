"""Two evenings that differ only in a twist's secret look alike to all who are not in on it."""

from itertools import product

import pytest
from msgspec.structs import replace

from blackjack_core import PARTY, Name, Order, Refusal
from tests.support.decks import deck
from tests.support.evening import Evening
from tests.support.patched import PatchedPages
from web.rooms.actions import ACTIONS, perform
from web.rooms.bot_answers import answer_to

# Di sits down after the deal. A TV has no browser.
VIEWERS = ("ann", "bo", "cy", "di", "watcher", "")
ADVICE = "ann:advise:hit bo:advise:hit cy:advise:stand"

# A twist, who is in on its secret, and twice over: Bo's cards, the draws, and what is sent.
SECRETS = {
    "a bust or 21": (
        "showdown",
        {"bo"},
        ("T 6", "T", "ann:stand bo:hit"),
        ("9 4", "8", "ann:stand bo:hit"),
    ),
    "a double": (
        "showdown",
        {"bo"},
        ("T 6", "T", "ann:stand bo:double"),
        ("A 4", "2", "ann:stand bo:double"),
    ),
    "which split hand drew": (
        "showdown",
        {"bo"},
        ("8 8", "3 2 K", "ann:stand bo:split bo:hit bo:stand"),
        ("T T", "A 2 5", "ann:stand bo:split bo:hit bo:stand"),
    ),
    "a natural on my forehead": (
        "forehead",
        {"ann", "cy"},
        ("T A", "2", f"{ADVICE} ann:stand bo:hit"),
        ("T 3", "2", f"{ADVICE} ann:stand bo:hit"),
    ),
    "21 or a pair on my forehead": (
        "forehead",
        {"ann", "cy"},
        ("5 T", "6", f"{ADVICE} ann:stand bo:hit"),
        ("5 5", "6", f"{ADVICE} ann:stand bo:hit"),
    ),
    "advice": (
        "forehead",
        {"bo"},
        ("T 6", "", "bo:advise:hit ann:advise:hit"),
        ("T 6", "", "bo:advise:stand ann:advise:hit"),
    ),
    "the card to pass": (
        "pass-it-on",
        {"bo"},
        ("T 6", "", "bo:pass-card:first cy:pass-card:first"),
        ("T 6", "", "bo:pass-card:second cy:pass-card:first"),
    ),
    "the friend to back": (
        "back-a-friend",
        {"bo"},
        ("T 6", "", "bo:back-friend:Ann ann:back-friend:Bo"),
        ("T 6", "", "bo:back-friend:Cy ann:back-friend:Bo"),
    ),
}


def answers_to_everything(evening, browser):
    """What each command would be told: the refusal and its details, or nothing."""
    for command, choice in product(ACTIONS, ("hit", "first", "Bo")):
        fields = {"choice": choice, "move": choice, "name": "Bo", "player": "Bo", "amount": 1_000}
        try:
            perform(evening.room, evening.form(browser, command, **fields))
            yield None
        except Refusal as refusal:
            yield refusal.reason, refusal.details


def all_that_is_received(twist, order, bos_cards, draws, commands):
    evening = Evening(3, replace(PARTY, order=order))
    evening.announce(twist)
    pages = PatchedPages(evening.room.code, VIEWERS[:-1])
    pages.follow(evening.room)
    evening.deal(deck("9D 9C", bos_cards, "7D 7C", dealer="8D 8C", draws=draws))
    pages.follow(evening.room)
    pages.follow(evening.do("di", "sit", name="Di"))
    for browser, command, *choice in (each.split(":") for each in commands.split()):
        pages.follow(evening.do(browser, command, choice="".join(choice)))
    assert evening.room.table.is_in_play
    return {
        page.screen.browser: (
            page.received,
            str(evening.page(page.screen.browser)),
            list(answers_to_everything(evening, page.screen.browser)),
        )
        for page in pages.pages.values()
    }


@pytest.mark.parametrize("order", list(Order))
@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_changes_what_its_keepers_receive_and_nothing_else(secret, order):
    twist, keepers, *ways = SECRETS[secret]
    one, other = (all_that_is_received(twist, order, *way) for way in ways)
    assert {viewer for viewer in VIEWERS if one[viewer] != other[viewer]} == keepers


@pytest.mark.parametrize(
    ("twist", "ways"),
    [
        ("showdown", [("K Q", "T 2"), ("5 3", "T 2")]),
        ("forehead", [("T 6", "T A"), ("T 6", "T 2")]),
    ],
)
def test_a_bot_knows_only_what_its_seat_may_see(twist, ways):
    seen, answers = [], []
    for hands in ways:
        evening = Evening(1, PARTY)
        evening.do("ann", "add-bot")
        evening.announce(twist)
        evening.deal(deck(*hands, dealer="4D 4C"))
        seen.append(evening.room.table.round_seen_by(Name("Robo")))
        answers.append(answer_to(seen[-1], evening.outside))
    assert (seen[0], answers[0]) == (seen[1], answers[1])
