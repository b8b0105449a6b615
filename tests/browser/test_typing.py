"""What someone is typing is never lost."""

import pytest
from playwright.sync_api import expect

from tests.support.decks import deck
from tests.support.guests import Guest, deal, table_of

# A page that wakes is sent every part again.
WAKE = """new Promise((go) => {
  addEventListener("table:shown", () => go(), true);
  document.dispatchEvent(new Event("visibilitychange"));
})"""


def keeps_typing(player, field, *happenings):
    """Types one digit after each thing that happens, with no tap to get the field back."""
    player.page.fill(field, "1")
    for happen in (*happenings, lambda: player.page.evaluate(WAKE)):
        happen()
        player.is_current()
        player.live().page.keyboard.type("0")
    expect(player.page.locator(field)).to_have_value("10" + "0" * len(happenings))


def a_round_goes_by(host, guest):
    return (
        lambda: Guest(host.server, host.code).act("sit", name="Di"),
        lambda: guest.act("say", text="hello"),
        lambda: deal([host, guest], deck("T 9", "T 9", dealer="T 2", draws="3 4")),
        lambda: host.act("pause"),
        lambda: host.act("resume"),
        lambda: host.act("stand"),
        lambda: guest.act("stand"),
    )


def test_a_latecomers_name_outlasts_a_round_and_the_end_of_the_game(server, person):
    host, guest = table_of(server, 2)
    cy = person().open(host.code).live()
    last_round = (lambda: host.act("last-round", to="on"),)
    rematch = (lambda: host.act("rematch"),)
    keeps_typing(cy, "#name", *last_round, *a_round_goes_by(host, guest), *rematch)


@pytest.mark.parametrize(
    ("field", "group"),
    [("#text", None), ("#title", "table-settings"), ("#rule-maximum", "house-rules")],
)
def test_typing_in_a_panel_outlasts_a_round_and_the_panel(server, person, field, group):
    host, guest = table_of(server, 2)
    ann = person().be(host)

    def open_it():
        return ann.menu(group) if group else ann.page.click("#open-chat")

    open_it()
    keeps_typing(ann, field, *a_round_goes_by(host, guest))
    typed = ann.page.input_value(field)
    ann.page.go_back()
    expect(ann.page.locator(field)).to_be_hidden()
    open_it()
    expect(ann.page.locator(field)).to_have_value(typed)


@pytest.mark.parametrize("field", ["#amount", "[data-side-bet] >> nth=0"])
def test_a_typed_bet_outlasts_what_friends_do(server, person, field):
    host, guest = table_of(server, 2, preset="casino")
    ann = person().be(host)
    if field != "#amount":
        ann.page.locator(".side-circle").first.click()
    joins = (lambda: Guest(server, host.code).act("sit", name="Di"),)
    keeps_typing(ann, field, *joins, lambda: guest.act("bet", amount=1_000))
    typed = ann.page.input_value(field)
    for command in ("pause", "resume"):
        host.act(command)
        ann.is_current()
    expect(ann.page.locator(field)).to_have_value(typed)


def test_a_guess_at_the_count_outlasts_a_friends_bet(server, person):
    host, guest = guests = table_of(server, 2, preset="casino")
    host.act("counting", to="quiz")
    deal(guests, deck("A K", "A K", dealer="T 8"))
    ann = person().be(host)
    ann.page.click("#count a")
    keeps_typing(ann, "#guess", lambda: guest.act("bet", amount=1_000))
