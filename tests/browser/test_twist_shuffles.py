"""A browser's check of a round passes for every viewer of a twist, and still catches a swap."""

import random

import pytest
from playwright.sync_api import expect

from blackjack_core import DECK, TWISTS, Name
from tests.browser.test_shuffle import CARDS_RIGHT, PROMISED, findings, verdict_is
from tests.support.announcing import announce
from tests.support.forms import next_form
from tests.support.guests import table_of

LONG_PARTY = {"preset": "party", "party-decks": "6", "party-rounds": "30", "party-split": "on"}


def deal(guests, twist, viewers):
    host = guests[0]
    announce(host.server, host.code, twist)
    form = host.form("deal")
    for place, guest in enumerate(guests, 1):  # Unequal bets give a bounty its leader.
        guest.act("bet", amount=1_000 * place)
    host.post(host.path, form)  # It is refused if the table's timer has dealt first.
    wait_for(viewers)


def wait_for(viewers):
    for viewer in viewers:
        viewer.is_current()


def play_out(guests, viewers, chance):
    """Every viewer sees every step."""
    while (room := guests[0].server.room(guests[0].code)).table.is_in_play:
        name, fields = next_form(room, chance)
        guests[list(room.people.members).index(name)].act(**fields)
        wait_for(viewers)
    for viewer in viewers:
        account = viewer.page.locator("[data-account]")
        expect(account).to_have_attribute("data-round", str(room.table.rounds_played))


def cards_noted(viewer, round_):
    notes = viewer.page.evaluate(f"JSON.parse(localStorage['shuffles {viewer.code}'])")
    return notes[str(round_)]["felt"]


def test_every_viewer_of_every_twist_notes_its_cards_and_finds_them_right(server, person):
    guests, chance = table_of(server, 3, **LONG_PARTY), random.Random(0)
    code = guests[0].code
    watcher = person().open(code).live()
    viewers = [person().be(guests[0]), person().be(guests[1]), watcher]
    for twist in TWISTS:
        while True:  # A bounty is called off while the lead is shared.
            deal(guests, twist.text, viewers)
            play_out(guests, viewers, chance)
            round_ = server.room(code).table.round
            for viewer in viewers:
                assert CARDS_RIGHT in findings(viewer), twist
                dealt = map(str, round_.seen_by(None).cards_dealt)
                assert sorted(cards_noted(viewer, round_.number)) == sorted(dealt)
            if round_.twist == twist:
                break
    for viewer in viewers:
        expect(viewer.page.locator("#open-shuffle")).not_to_have_attribute(
            "data-verdict", "warning"
        )
    for number in range(1, round_.number + 1):
        viewers[0].page.goto(f"{viewers[0].site}/t/{code}/rounds/{number}")
        assert findings(viewers[0])[:2] == [PROMISED, CARDS_RIGHT]


@pytest.mark.parametrize(
    ("twist", "holder"), [("showdown", "Ann"), ("forehead", "Bo"), ("pass-it-on", "Bo")]
)
def test_a_card_that_was_shown_to_one_viewer_and_then_swapped_is_caught(
    server, person, twist, holder
):
    """The round ends with the shuffle's own cards, so only Ann's notes can tell."""
    guests = table_of(server, 2, **LONG_PARTY)
    code, ann = guests[0].code, person()
    deal(guests, twist, [])
    while not server.room(code).table.is_in_play:  # The dealer had a natural.
        deal(guests, twist, [])
    round_ = server.room(code).table.round
    holders = [each.name.text for each in round_.players]
    # It is too low to make a 21, which would end the hand.
    low_cards = (card for card in DECK if 2 <= card.rank.points <= 9)
    never_dealt = next(card for card in low_cards if card not in round_.shoe.order[:30])
    place = f"$.table.round.players[{holders.index(holder)}].spots[0].hand.cards[1]"
    change = "UPDATE rooms SET version = version + 1, snapshot = json_set(snapshot, ?, ?)"
    server.sql(f"{change} WHERE code = ?", place, str(never_dealt), code)
    ann.be(guests[0])
    expect(ann.seat(holder).locator(f'[data-hand] [data-card="{never_dealt}"]')).to_have_count(1)
    true = round_.by_name[Name(holder)].cards[1]
    server.sql(f"{change} WHERE code = ?", place, str(true), code)
    play_out(guests, [ann], random.Random(0))
    verdict_is(ann, "warning")
    assert "cards-wrong" in findings(ann)
