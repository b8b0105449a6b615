from blackjack_core import Phase
from tests.support.decks import deck
from tests.support.guests import deal, table_of
from tests.support.waiting import until

TWO_HANDS = deck("T 2", "T 9", dealer="T 8", draws="2")


def clock_of(page):
    clock = page.select_one("[data-deadline]")
    return clock and int(clock["data-seconds"])


def test_the_hand_stands_when_its_time_runs_out(server, night):
    ann, bo = guests = table_of(server, 2)
    assert clock_of(deal(guests, TWO_HANDS)) == 30
    night.run_out_the_clock(ann.code)
    page = bo.get()
    assert (page.in_turn, len(page.cards("Ann"))) == (["Bo"], 2)


def test_insurance_is_declined_for_whoever_has_not_answered(server, night):
    ann, bo = guests = table_of(server, 2, preset="casino")
    deal(guests, deck("T 9", "T 9", dealer="A K"))
    deadline = server.room(ann.code).deadline
    bo.do("insure")
    assert server.room(ann.code).deadline == deadline
    night.run_out_the_clock(ann.code)
    assert ann.get().chips == {"Ann": 99_000, "Bo": 100_000}


def test_each_decision_gets_a_whole_clock_and_chat_buys_no_time(server):
    ann, _bo = guests = table_of(server, 2)
    deal(guests, TWO_HANDS)
    first = server.room(ann.code).deadline
    server.advance(10)
    ann.do("say", text="hmm")
    assert server.room(ann.code).deadline == first
    ann.do("hit")
    assert server.room(ann.code).deadline >= first + 10


def test_the_host_picks_the_clock_and_a_lone_player_has_none(server):
    ann, _bo = guests = table_of(server, 2)
    assert clock_of(deal([ann], deck("T 9", dealer="T 8"))) is None
    ann.do("stand")
    deal(guests, TWO_HANDS)
    assert [clock_of(ann.do("clock", to=to)) for to in ("15", "off", "60")] == [15, None, 60]


def test_a_pause_stops_the_clock_and_the_play(server):
    ann, _bo = guests = table_of(server, 2)
    deal(guests, TWO_HANDS)
    assert clock_of(ann.do("pause")) is None
    assert "paused" in ann.send("hit").problem
    server.advance(600)
    page = ann.do("resume")
    assert (page.in_turn, clock_of(page)) == (["Ann"], 30)


def test_a_server_that_slept_through_a_deadline_gives_the_time_back(server):
    ann, _bo = guests = table_of(server, 2)
    deal(guests, TWO_HANDS)
    deadline = server.room(ann.code).deadline
    server.advance(3_600)
    until(lambda: server.room(ann.code).deadline > deadline)
    assert ann.get().in_turn == ["Ann"]


def test_auto_deal_waits_for_everyone_present_who_is_not_sitting_out(server, night):
    ann, bo, cy, di = table_of(server, 4)
    lines = [guest.connect() for guest in (ann, bo, cy)]
    server.stack(TWO_HANDS)
    night.until_away(di, "Di")
    ann.do("auto-deal", to="on")
    cy.do("sit-out")
    assert ann.do("bet", amount=1_000).phase == "betting"
    assert lines[1].send("bet", amount=1_000) == {}
    until(lambda: server.room(ann.code).table.phase is Phase.PLAYING)
    assert ann.get().cards("Di") == []


def test_auto_deal_goes_one_clock_after_the_first_bet_and_bets_for_nobody(server, night):
    ann, bo, _cy = guests = table_of(server, 3)
    lines = [guest.connect() for guest in guests]
    server.stack(TWO_HANDS)
    assert clock_of(ann.do("auto-deal", to="on")) is None
    ann.do("bet", amount=1_000)
    deadline = server.room(ann.code).deadline
    bo.do("bet", amount=1_000)
    assert server.room(ann.code).deadline == deadline
    night.run_out_the_clock(ann.code)
    assert ann.get().chips == {"Ann": 99_000, "Bo": 99_000, "Cy": 100_000}
    assert "'phase': 'playing'" in str(lines[2].catch_up())
