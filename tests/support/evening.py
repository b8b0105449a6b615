"""One room played in process, with the clock and the deck in the test's hands."""

import random

from flask import Flask
from msgspec.structs import replace

from blackjack_core import CLASSIC, Name, read_cards
from blackjack_core.odds import odds_in
from tests.support.decks import NAMES_TEXT, announcing, deck
from tests.support.forms import filled_in
from tests.support.guests import Page
from web.config import assets
from web.rooms import timers
from web.rooms.actions import perform
from web.rooms.attendance import connected_browsers, with_roll_call
from web.rooms.form import Form
from web.rooms.opening import open_room
from web.rooms.outside import Outside
from web.views.rendering import Templates, render_part
from web.views.scene import Scene

_JINJA = Templates(Flask(__name__, template_folder=assets.TEMPLATES), autoescape=True)
_JINJA.auto_reload = False


def best_move(seen):
    return odds_in(seen).best


class Evening:
    """A browser is known by a word: "ann" is Ann's, the host's, and "bo" is Bo's."""

    def __init__(self, people=1, rules=CLASSIC, seed=0, host="Ann"):
        self.now, self.top_of_shoe = 1_000_000.0, ""
        self.outside = Outside(random.Random(seed), self._shuffle, best_move)
        self.room = open_room("ann", Name(host), rules, self.outside.random)
        for name in NAMES_TEXT[1:people]:
            self.do(name.lower(), "sit", name=name)

    def form(self, browser, command, **fields):
        me = self.room.seated_browsers.get(browser)
        return Form(browser, filled_in(self.room, me, command, fields), self.outside)

    def do(self, browser, command, **fields):
        return self.save(perform(self.room, self.form(browser, command, **fields)))

    def save(self, room):
        """As the manager and the store do."""
        room = room and timers.schedule(room, self.now)
        if room != self.room:
            self.room = room and replace(room, version=room.version + 1)
        return self.room

    def deal(self, cards, *browsers, amount=1_000):
        """The first browser deals, once all have bet. With none given, everyone plays."""
        browsers, self.top_of_shoe = browsers or list(self.room.seated_browsers), cards
        for browser in browsers:
            self.do(browser, "bet", amount=amount)
        self.do(browsers[0], "deal")

    def announce(self, twist):
        """The round that is being bet on will be this twist."""
        self.save(replace(self.room, table=announcing(self.room.table, twist)))

    def play_a_round(self):
        """Everyone pushes, and has played with everyone else."""
        twenties = ["T T", "J J", "Q Q", "K K"] * 3
        self.deal(deck(*twenties[1:][: len(self.room.seated_browsers)], dealer=twenties[0]))
        for browser in self.room.seated_browsers:
            self.do(browser, "stand")

    def wait(self, seconds):
        """Rings each timer at its deadline."""
        end = self.now + seconds
        while self.room.due_at is not None and self.room.due_at <= end:
            self.now, before = max(self.now, self.room.due_at), self.room
            self.save(timers.ring_next(self.room, self.now, self.outside))
            rang = min(before.deadlines.items(), key=lambda each: each[1].at)
            due = [each for each in before.deadlines.items() if each[1].at == rang[1].at]
            assert not set(due) <= set(self.room.deadlines.items()), "a timer would ring again"
        self.now = end

    def close_page(self, *browsers):
        self.save(with_roll_call(self.room, connected_browsers(self.room) - set(browsers)))

    def open_page(self, *browsers):
        self.save(with_roll_call(self.room, connected_browsers(self.room) | set(browsers)))

    def ask_for(self, name, browser="new"):
        """Returns the request's number."""
        return self.do(browser, "claim", name=name).door.request_by(browser).number

    def page(self, browser):
        """Every part of this browser's table page."""
        frame = Scene(self.room).frame(browser)
        html = (render_part(_JINJA, *part, {}, frame.marks) for part in frame.parts.items())
        return Page("".join(html), "html.parser")

    def words(self, browser, part):
        return " ".join(self.page(browser).select_one(f"#{part}").text.split())

    def name_of(self, browser):
        name = self.room.seated_browsers.get(browser)
        return name and name.text

    def cards(self, name):
        spots = self.room.table.round.by_name[Name(name)].spots
        return [card.rank.code for spot in spots for card in spot.hand.cards]

    @property
    def waiting_for(self):
        return [name.text for name in self.room.table.waiting_for]

    @property
    def present(self):
        return [name.text for name in self.room.present]

    @property
    def chips(self):
        table = self.room.table
        return {name.text: table.chips_of(name) for name in table.seats.taken}

    def _shuffle(self, shoe, shuffle):
        return shoe.shuffled(shuffle).stacked(read_cards(self.top_of_shoe))
