"""The server rings the timers. What each one does is in `tests/rooms/`."""

import random

import gevent
from gevent.event import Event

from blackjack_core import CLASSIC, Move, Name, Phase, read_cards
from tests.support.decks import deck
from tests.support.forms import filled_in
from tests.support.guests import deal, table_of
from tests.support.waiting import until, until_skippable
from web.rooms.outside import Outside
from web.runtime.manager import RoomManager
from web.runtime.timekeeper import Timekeeper
from web.store.opening import open_sqlite
from web.store.rooms import RoomStore

TWO_HANDS = deck("T 2", "T 9", dealer="T 8", draws="2")


def test_a_clock_that_runs_out_reaches_every_screen(server):
    ann, bo = guests = table_of(server, 2)
    deal(guests, TWO_HANDS)
    line = bo.connect()
    assert "Your turn" not in str(line.catch_up())
    until_skippable(server, ann.code)
    server.advance_to(server.room(ann.code).due_at)
    until(lambda: "Your turn" in str(line.catch_up()))


def test_a_clock_set_back_an_hour_holds_up_no_turn_no_bot_and_no_roll_call(own_server):
    ann, _bo = guests = table_of(own_server, 2)
    ann.do("clock", to="15")
    deal(guests, TWO_HANDS)
    (cy,) = table_of(own_server, 1)
    cy.do("add-bot")
    for restarts in (False, True):
        cy.do("remove", player="Robo")
        cy.do("add-bot")
        own_server.advance(-3_600)
        if restarts:
            own_server.restart()
        until(lambda: own_server.room(ann.code).due_at <= own_server.now + 15)
        until(lambda: own_server.room(cy.code).table.seats.bets)
    cy.get()
    own_server.advance(-3_600)
    until(lambda: own_server.advance(1) or not own_server.room(cy.code).present)


def test_a_bot_that_is_thinking_delays_no_other_table(tmp_path):
    now, may_answer = [0.0], Event()

    def think(_seen):
        may_answer.wait()
        return Move.STAND

    cards = read_cards(deck("T 9", dealer="T 8"))
    outside = Outside(random.Random(0), lambda shoe, _shuffle: shoe.stacked(cards), think)
    manager = RoomManager(RoomStore(open_sqlite(tmp_path)), outside, lambda: now[0])
    timekeeper = Timekeeper(manager)

    def table(*commands):
        room = manager.create("ann", Name("Ann"), CLASSIC)
        for command in commands:
            room = manager.act(room.code, "ann", filled_in(room, None, command, {}))
        return room.code

    thinking, betting = table("add-bot", "deal"), table("add-bot")
    now[0] += 2
    for _ in range(2):  # The second sweep must not set the same bot thinking again.
        timekeeper.sweep()
        gevent.idle()
    assert manager.store.load(betting).table.seats.bets
    assert manager.store.load(thinking).table.phase is Phase.PLAYING
    may_answer.set()
    gevent.idle()
    assert manager.store.load(thinking).table.rounds_played == 1
