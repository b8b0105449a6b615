from blackjack_core import Name, Phase
from tests.support.decks import deck
from tests.support.guests import Guest, deal, table_of
from tests.support.waiting import until
from web.rooms.timing import due_at


def let_bots_act(server, code):
    while (due := server.room(code).bots_due) is not None:
        server.advance_to(due)
        until(lambda due=due: server.room(code).bots_due != due)


def with_bots(server, count, **fields):
    (ann,) = table_of(server, 1, **fields)
    for _ in range(count):
        ann.do("add-bot")
    return ann


def test_a_bot_is_marked_bets_the_minimum_and_makes_the_best_moves(server):
    ann = with_bots(server, 1, preset="casino")
    let_bots_act(server, ann.code)
    assert ann.get().chips["Robo"] == 99_000
    assert ann.get().select_one("[data-name=Robo] .bot").text == "Bot"
    server.stack(deck("8 8", dealer="6 T", draws="3 T 9 K"))
    ann.do("deal")
    let_bots_act(server, ann.code)
    assert [step.move for step in server.room(ann.code).log.steps] == ["split", "double", "stand"]


def test_a_broke_bot_rebuys_and_a_quick_deal_leaves_none_out(server):
    rules = {"decks": "1", "pays": "3:2", "minimum": "1000", "chips": "1000"}
    ann = with_bots(server, 1, **{f"classic-{name}": value for name, value in rules.items()})
    server.stack(deck("T 9", dealer="T K"))
    assert len(ann.do("deal").cards("Robo")) == 2
    let_bots_act(server, ann.code)
    assert server.room(ann.code).table.seats[Name("Robo")].bankroll.bought_in == 2_000


def test_a_bot_makes_way_for_a_person_at_once_between_rounds(server):
    ann = with_bots(server, 6)
    assert "taken" in ann.send("add-bot").problem
    names = list(Guest(server, ann.code).do("sit", name="Bo").chips)
    assert (len(names), "Bo" in names) == (7, True)


def test_a_person_who_arrives_mid_round_is_seated_after_it(server):
    ann = with_bots(server, 6)
    bo = Guest(server, ann.code)
    deal([ann], deck("T 9", "A K", "A K", "A K", "A Q", "Q J", "Q J", dealer="9 9"))
    assert "will give you its seat" in bo.do("sit", name="Bo").select_one("#controls").text
    assert "taken" in Guest(server, ann.code).send("sit", name="bo").problem
    ann.do("stand")
    let_bots_act(server, ann.code)
    assert bo.get().select_one(".mine")["data-name"] == "Bo"


def test_bots_never_keep_a_table_running(server, night):
    ann = with_bots(server, 2)
    deal([ann], deck("A K", "T 9", "T 9", dealer="T 8"))
    ann.do("auto-deal", to="on")
    let_bots_act(server, ann.code)
    assert len(server.room(ann.code).table.seats.bets) == 2
    night.until_away(ann, "Ann")
    room = server.room(ann.code)
    assert (room.table.phase, room.rounds_dealt, due_at(room)) == (Phase.BETTING, 1, None)


def test_a_bot_can_be_removed_but_never_be_host_or_be_claimed(server):
    ann = with_bots(server, 1)
    assert "is a bot" in ann.send("hand-over", player="Robo").problem
    assert "is a bot" in Guest(server, ann.code).send("claim", name="Robo").problem
    assert list(ann.do("remove", player="Robo").chips) == ["Ann"]
    ann.do("add-bot")
    ann.do("leave")
    assert server.room(ann.code).host is None
