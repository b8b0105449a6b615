from msgspec.structs import replace

from blackjack_core import CASINO, CLASSIC, Move, Name, Phase, Reason, Stakes
from blackjack_core.events import MoveMade
from tests.support.decks import deck
from tests.support.evening import Evening
from tests.support.refusals import refused
from web.text.reasons import WebReason


def with_bots(count, rules=CLASSIC):
    evening = Evening(1, rules)
    for _ in range(count):
        evening.do("ann", "add-bot")
    return evening


def test_a_bot_is_marked_bets_the_minimum_and_makes_the_best_moves():
    evening = with_bots(1, CASINO)
    evening.wait(2)
    assert evening.chips["Robo"] == 99_000
    assert evening.page("ann").select_one("[data-name=Robo] .name").text == "Robo Bot"
    evening.top_of_shoe = deck("8 8", dealer="6 T", draws="3 T 9 K")
    evening.do("ann", "deal")
    evening.wait(5)
    moves = [each.move for each in evening.room.table.round.events if isinstance(each, MoveMade)]
    assert moves == [Move.SPLIT, Move.DOUBLE, Move.STAND]


def test_a_broke_bot_rebuys_and_a_quick_deal_leaves_none_out():
    evening = with_bots(1, replace(CLASSIC, stakes=Stakes(starting_chips=1_000)))
    evening.top_of_shoe = deck("T 9", dealer="T K")
    evening.do("ann", "deal")
    assert evening.cards("Robo") == ["T", "9"]
    evening.wait(3)
    assert evening.room.table.seats[Name("Robo")].bankroll.bought_in == 2_000


def test_a_bot_makes_way_for_a_person_at_once_between_rounds():
    evening = with_bots(6)
    with refused(Reason.TABLE_FULL):
        evening.do("ann", "add-bot")
    evening.do("bo", "sit", name="Bo")
    assert (len(evening.chips), evening.name_of("bo")) == (7, "Bo")


def test_a_person_who_arrives_mid_round_is_seated_after_it_even_if_the_host_walks_off():
    evening = with_bots(6)
    evening.deal(deck("T 9", "A K", "A K", "A K", "A Q", "Q J", "Q J", dealer="9 9"))
    evening.do("bo", "sit", name="Bo")
    assert "will give you its seat" in evening.words("bo", "controls")
    with refused(Reason.NAME_TAKEN):
        evening.do("cy", "sit", name="bo")
    evening.wait(40)
    assert evening.name_of("bo") == "Bo"


def test_bots_never_keep_a_table_running():
    evening = with_bots(2)
    evening.deal(deck("A K", "T 9", "T 9", dealer="T 8"))
    evening.do("ann", "auto-deal", to="on")
    evening.wait(600)
    table = evening.room.table
    assert (table.phase, table.rounds_played, len(table.seats.bets)) == (Phase.BETTING, 1, 2)
    assert evening.room.due_at is None


def test_a_bot_can_be_removed_and_added_again_but_never_be_host_or_be_asked_for():
    evening = with_bots(1)
    with refused(WebReason.IS_A_BOT):
        evening.do("ann", "hand-over", player="Robo")
    with refused(WebReason.IS_A_BOT):
        evening.ask_for("Robo")
    evening.do("ann", "remove", player="Robo")
    assert list(evening.chips) == ["Ann"]
    evening.do("ann", "add-bot")
    evening.do("ann", "leave")
    assert (list(evening.chips), evening.room.acting_host.text) == (["Robo"], "Ann")
