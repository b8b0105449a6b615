"""Remakes the README's pictures and the link preview, from a real round with an honest shuffle."""

import base64
import io
import secrets
import tempfile
import threading
import time
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from msgspec.structs import replace
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright
from websocket import WebSocketException

from blackjack_core import PARTY, Deal, MakeMove, Move, Name, PlaceBet, Shoe, Shuffle
from tests.support.browsers import TV, Person, launch
from tests.support.guests import Guest
from tests.support.server import ROOT, Server
from tests.support.waiting import until_timers_bring
from web.rooms.cuts import next_shuffle
from web.rooms.rules_form import as_fields

BETS = {"Ben": 5_000, "Cleo": 8_000, "Dev": 6_000, "민수": 10_000, "Fay": 7_000, "Gus": 5_000}
ME, MY_BET = Name("Hana"), 20_000
PHONE = {"width": 390, "height": 700}
FRAME_SECONDS = 0.05


def seat_everyone(server):
    host = Guest(server)
    rules = as_fields(replace(PARTY, twists=False))  # The pictures are of an ordinary round.
    host.create(ME.text, preset="party", **{f"party-{name}": text for name, text in rules.items()})
    host.do("clock", to="60")
    guests = {ME: host}
    for name in BETS:
        guests[Name(name)] = Guest(server, host.code)
        guests[Name(name)].do("sit", name=name)
    return guests


def keep_pages_open(guests):
    """A page that did not answer the server's pings would soon count as away."""

    def answer(line):
        with suppress(OSError, WebSocketException):
            while True:
                line.catch_up()
                time.sleep(1)

    for guest in guests.values():
        threading.Thread(target=answer, args=[guest.connect()], daemon=True).start()


def warm_up(server, guests):
    """A few rounds, so that the standings have a story."""
    host = guests[ME]
    for _ in range(5):
        for guest, amount in zip(guests.values(), (5_000, *BETS.values()), strict=True):
            guest.send("bet", amount=amount)
        host.send("deal")
        while (table := server.room(host.code).table).is_in_play:
            move = next_move(table)
            guests[move.name].do(move.move.value)
    until_timers_bring(server, host.code, lambda room: not room.shows_result)


def next_move(table):
    """My friends play first, and all of us draw to 16."""
    name = table.waiting_for[-1]
    total = table.round.by_name[name].open_spot.hand.total
    return MakeMove(name, Move.HIT if total < 16 else Move.STAND)


def is_worth_showing(table):
    while table.is_in_play:
        table = table.apply(next_move(table))
    hands = [player.spots[0].hand for player in table.round.players]
    mine, dealer = hands[0], table.round.dealer_shows
    return (
        (len(mine.cards), mine.total, mine.cards[0].rank.code in "JQK") == (3, 21, True)
        and dealer.is_bust
        and any(hand.is_natural for hand in hands)
        and all(len(hand.cards) < 4 for hand in (*hands, dealer))
    )


def good_cut(room):
    """Someone who knows the secret can try cuts until the round suits the picture."""
    table, secret = room.table, next_shuffle(room).shuffle.secret
    for name, amount in {ME.text: MY_BET, **BETS}.items():
        table = table.apply(PlaceBet(Name(name), amount))
    while True:
        cut = secrets.token_hex(16)
        shoe = Shoe.of(table.rules.decks).shuffled(Shuffle(secret, cut))
        if is_worth_showing(table.apply(Deal(shoe))):
            return cut


class Film:
    def __init__(self, player):
        self._frames, self._line = [], player.context.new_cdp_session(player.page)
        self._line.on("Page.screencastFrame", self._keep)
        self._line.send("Page.startScreencast", {"format": "jpeg", "quality": 95})

    def _keep(self, frame):
        self._line.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})
        at = frame["metadata"]["timestamp"]
        if self._frames[1:] and self._frames[-1][0] - self._frames[-2][0] < FRAME_SECONDS:
            self._frames.pop()
        self._frames.append((at, base64.b64decode(frame["data"])))

    def save(self, path):
        self._line.send("Page.stopScreencast")
        first, *rest = (Image.open(io.BytesIO(picture)) for _at, picture in self._frames)
        lengths = [round(1000 * min(b[0] - a[0], 1)) for a, b in pairwise(self._frames)]
        first.save(path, append_images=rest, duration=[*lengths, 1500], quality=60)


def play(server, guests, me):
    """Yields when it is my turn."""
    host, pause = guests[ME], me.page.wait_for_timeout
    for value in (10_000, 5_000, 5_000):
        pause(350)
        me.page.click(f"#chip-{value}")
    pause(500)
    me.tap("bet")
    pause(2_200)
    while (table := server.room(host.code).table).is_in_play:
        move = next_move(table)
        if move.name == ME:
            yield
            pause(600)
            me.tap(move.move.value)
        else:
            guests[move.name].do(move.move.value)
        pause(280)
    me.page.wait_for_selector(".mine .net")
    guests[Name("Cleo")].do("react", reaction="fire")
    pause(2_800)


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser, guests = launch(playwright), seat_everyone(server)
        host = guests[ME]
        keep_pages_open(guests)
        warm_up(server, guests)
        cut = good_cut(server.room(host.code))
        cutter = next_shuffle(server.room(host.code)).cutter
        guests[cutter].do("cut", cut=cut)
        for name, amount in BETS.items():
            guests[Name(name)].do("bet", amount=amount)

        me = Person(browser, server, viewport=PHONE, reduced_motion="no-preference").be(host)
        film = Film(me)
        for _my_turn in play(server, guests, me):
            take_stills(browser, server, host)
        film.save(ROOT / "docs/round.webp")


def take_stills(browser, server, host):
    tv = Person(browser, server, viewport=TV, device_scale_factor=0.75)
    tv.page.goto(f"{tv.site}{host.path}/tv")
    tv.live().page.keyboard.press("Enter")
    tv.page.wait_for_load_state("networkidle")
    tv.page.screenshot(path=ROOT / "docs/tv.jpg", quality=86)
    # Every link shares this picture, so it is the felt alone, without this table's QR code.
    # It is 2:1 already, which is what chat apps crop it to.
    felt = Image.open(io.BytesIO(tv.page.locator(".felt").screenshot())).convert("RGB")
    ImageOps.pad(felt, (1200, 600), color="#0b1014").save(
        ROOT / "static/img/preview.jpg", quality=75
    )
    phone = Person(browser, server, viewport=PHONE, device_scale_factor=2).be(host)
    phone.page.wait_for_load_state("networkidle")
    phone.page.screenshot(path=ROOT / "docs/phone.jpg", quality=86)
    for each in (tv, phone):
        each.close()


if __name__ == "__main__":
    main()
