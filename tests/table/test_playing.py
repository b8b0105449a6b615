import pytest

from blackjack_core import Name
from tests.support.decks import deck
from tests.support.guests import Guest, deal, table_of
from tests.support.waiting import until
from web.rooms.timers.between_rounds import RESULT_SECONDS

TWO_HANDS = deck("2 3", "T 7", dealer="T 8", draws="4 5")


@pytest.mark.parametrize(
    ("who", "command", "cause"),
    [
        (1, "hit", "not your turn"),
        (1, "skip", "Only the host"),
        (1, "deal", "Only the host"),
        (0, "deal", "round is over"),
        (0, "double", "not open to this hand"),
        (0, "insure", "not open to this hand"),
        (2, "hit", "Take a seat"),
    ],
)
def test_a_move_that_is_not_yours_changes_nothing(server, who, command, cause):
    guests = table_of(server, 2)
    version = deal(guests, TWO_HANDS).version
    page = [*guests, Guest(server, guests[0].code)][who].send(command, name="Ann", player="Ann")
    assert cause in page.problem
    assert page.version == version


def test_a_repeated_move_counts_once(server):
    ann, _bo = guests = table_of(server, 2)
    decision = deal(guests, TWO_HANDS).select_one("[name=decision]")["value"]
    ann.do("hit", decision=decision)
    again = ann.send("hit", decision=decision)
    assert "already moved on" in again.problem
    assert len(again.cards("Ann")) == 3


def test_a_repeated_stand_after_a_split_stands_one_hand(server):
    (ann,) = table_of(server, 1, preset="casino")
    deal([ann], deck("8S 8S", dealer="T 8", draws="2S 2S"))
    decision = ann.do("split").select_one("[name=decision]")["value"]
    ann.do("stand", decision=decision)
    assert ann.send("stand", decision=decision).in_turn == ["Ann"]


def test_what_friends_do_meanwhile_never_voids_my_move(server):
    ann, bo = guests = table_of(server, 2, preset="casino")
    decision = deal(guests, deck("2 3", "T 7", dealer="A 8")).select_one("[name=decision]")["value"]
    bo.do("insure")
    decision = ann.do("decline", decision=decision).select_one("[name=decision]")["value"]
    bo.do("say", text="hit it")
    Guest(server, ann.code).do("sit", name="Cy")
    bo.do("leave")
    assert len(ann.do("hit", decision=decision).cards("Ann")) == 3


def test_a_bad_bet_is_explained_and_kept(server):
    (ann,) = table_of(server, 1)
    page = ann.send("bet", amount="1,250")
    assert page.problem == "Bets go in steps of 100. Try 1,200 or 1,300."
    assert page.select_one("[name=amount]")["value"] == "1,250"
    assert page.chips == {"Ann": 100_000}


def test_whoever_has_not_bet_or_sits_out_misses_the_round(server):
    ann, _bo, cy = table_of(server, 3)
    cy.do("bet", amount=1_000)
    cy.do("sit-out")
    page = deal([ann], deck("T 9", dealer="T 8"))
    assert page.cards("Bo") == page.cards("Cy") == []
    assert ann.do("stand").chips == {"Ann": 101_000, "Bo": 100_000, "Cy": 100_000}


def test_a_broke_player_is_offered_a_rebuy(server):
    (ann,) = table_of(server, 1)
    assert "rebuy" not in deal([ann], deck("T 7", dealer="T 8"), 100_000).commands
    assert {"rebuy", "bet"} & ann.do("stand").commands == {"rebuy"}
    assert ann.do("rebuy").chips == {"Ann": 100_000}


def test_a_soft_hand_shows_both_totals_until_it_is_done(server):
    (ann,) = table_of(server, 1)
    assert deal([ann], deck("A 6", dealer="T 8")).select_one(".seat .total").text == "Total 7 / 17"
    assert ann.do("stand").select_one(".seat .total").text == "Total 17"


def test_alone_at_one_chip_a_tap_deals_and_only_hit_and_stand_follow(server):
    (ann,) = table_of(server, 1, preset="one-chip")
    server.stack(deck("T 9", dealer="T 8"))

    def dock(page):
        return [button["value"] for button in page.select("#controls button")]

    assert dock(ann.get()) == ["deal"]
    assert dock(ann.do("deal")) == ["hit", "stand"]
    page = ann.do("stand")
    assert (dock(page), page.chips) == (["deal"], {"Ann": 21})
    assert page.select_one("#controls .tally").text == "You: won 1, pushed 0, lost 0"


def test_one_chip_works_with_friends(server):
    ann, bo = guests = table_of(server, 2, preset="one-chip")
    assert bo.get().select_one("[name=amount]")["type"] == "hidden"
    deal(guests, deck("T 7", "A K", dealer="T 8"), amount=1)
    assert ann.do("stand").chips == {"Ann": 19, "Bo": 22}


def test_with_no_script_a_refused_bet_does_not_keep_a_matchs_next_hand_off_the_page(server):
    ann, bo = table_of(server, 2, preset="party")
    server.stack(deck("A K", "A Q", dealer="T 8"))
    ann.act("deal")
    assert bo.send("bet", amount=999_000).select("noscript [http-equiv=refresh]")


def test_with_no_script_a_matchs_page_keeps_a_typed_bet_and_its_seat_until_the_deal(server):
    ann, bo = table_of(server, 2, preset="party")
    ann.act("clock", to="60")
    server.stack(deck("A K", "A Q", dealer="T 8"))
    ann.act("deal")
    server.advance(RESULT_SECONDS)
    until(lambda: server.room(ann.code).result_seen)
    ann.act("bet", amount=1_000)
    refresh = bo.get().select_one("noscript [http-equiv=refresh]")["content"]
    deal_at = max(each.at for each in server.room(ann.code).deadlines.values())
    assert 0 < server.now + int(refresh.split(";")[0]) - deal_at < 5
    server.advance(45)
    until(lambda: server.room(ann.code).people[Name("Ann")].is_away)
    assert Name("Bo") in server.room(ann.code).present
