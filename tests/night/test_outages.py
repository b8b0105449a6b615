"""A match whose network fails, with or without a word from its sockets."""

from tests.support.decks import deck
from tests.support.guests import table_of
from tests.support.waiting import until


def test_a_clock_does_not_run_out_on_a_table_whose_pages_have_gone_silent(own_server):
    guests = table_of(own_server, 3, preset="party")
    code = guests[0].code
    own_server.stack(deck("T 9", "5 6", "2 3", dealer="T 8"))
    ann, *_silent = (guest.connect() for guest in guests)  # A line answers only when it is read.
    guests[0].act("deal")
    own_server.advance_to(own_server.room(code).due_at - 5)
    until(lambda: ann.catch_up() and own_server.room(code).options.paused)
    own_server.advance(60)
    ann.catch_up()
    assert len(own_server.room(code).table.waiting_for) == 3

    _back = [guest.connect() for guest in guests[1:]]
    until(lambda: ann.catch_up() and not own_server.room(code).options.paused)
    assert len(own_server.room(code).table.waiting_for) == 3
