"""The hint's sentence, the coach, the chart and the house's edge."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations_with_replacement, product

import psutil
import pytest
from msgspec.structs import replace

from blackjack_core import CASINO, CLASSIC, DECK, Hand, Move, MoveRules, Rules, read_cards
from blackjack_core.odds import Position, strategy_chart
from blackjack_core.odds.chart import Cell, Section
from blackjack_core.rules import DECK_COUNTS
from tests.support.decks import deck
from tests.support.guests import Guest, deal, table_of
from tests.support.waiting import until
from web.rooms.rules_form import as_fields
from web.text.advice import why, why_rather


def words(element):
    return " ".join(element.text.split())


@pytest.mark.parametrize(
    ("hand", "up", "sentence"),
    [
        ("TS 2H", "2D", "Standing wins only 35% of the time, so a card is worth the 31% risk"),
        ("5S 3H", "9D", "No card can bust you, and standing wins only 23%"),
        ("9S 2H", "AD", "unlike a double, a hit lets you take another"),
        (
            "TS 4H",
            "6D",
            "A hit busts you 46% of the time, so leave the risk to the dealer, who busts 42%",
        ),
        ("TS 7H", "9D", "This hand is behind, but a hit busts it 69%"),
        ("TS TH", "6D", "wins 80% of the time and loses 10%"),
        ("6S 5H", "6D", "you win 64% of the time and lose 30%"),
        ("8S 8H", "TD", "apart these cards lose less"),
        ("8S 8H", "7D", "Together these cards lose on average, and apart they win."),
        ("9S 9H", "6D", "win more on average"),
    ],
)
def test_the_sentence_fits_the_hand(hand, up, sentence):
    position = Position(CASINO, Hand(read_cards(hand)), *read_cards(up))
    assert sentence in why(position.hand, position.odds())


def test_the_chances_in_a_sentence_add_up_for_every_first_hand():
    for held, up in product(combinations_with_replacement(DECK[:10], 2), (DECK[0], DECK[5])):
        if not (hand := Hand(held)).is_natural:
            odds = Position(CLASSIC, hand, up).odds()
            assert odds.dealer_bust_chance - 1e-9 <= odds.stand_wins <= 1
            assert odds.one_card_wins + odds.bust_chance <= 1 + 1e-9
            assert hand.total >= 17 or odds.stand_wins == pytest.approx(odds.dealer_bust_chance)
            assert "-" not in why(hand, odds)


def test_the_coach_speaks_only_when_asked_for_and_only_of_a_real_mistake(server):
    ann, bo, cy = guests = table_of(server, 3)
    for guest in (ann, bo):
        guest.do("coach", to="on")
    deal(guests, deck("5 6", "T 6", "4 7", dealer="T 7"), amount=10_000)
    for guest in guests:
        guest.do("stand")
    said = words(ann.get(ann.path + "/coach"))
    assert said.startswith("Coach: Hit was better 11 against 10: No card can bust you")
    assert "Your move (Stand) costs 6," in said
    assert [guest.get(guest.path + "/coach").status for guest in (bo, cy)] == [204, 204]


def test_the_recap_names_my_costliest_mistakes_to_me_alone_and_leads_to_each(server):
    ann, bo = guests = table_of(server, 2)
    for hand in ("T 3", "5 6", "T 9"):
        deal(guests, deck(hand, "T T", dealer="9 8"))
        for guest in guests:
            guest.do("stand")
    until(lambda: "being graded" not in ann.get(ann.path + "/recap").text, 60)
    links = ann.get(ann.path + "/recap").select("#my-mistakes .mistake")
    assert [link.b.text for link in links] == ["11 against 9", "13 against 9"]
    assert "Your move: Stand. The chart: Hit." in links[0].text
    hand = ann.get(links[0]["href"])
    assert (hand.h1.text, "Ann" in hand.select_one("#my-hand").text) == ("Round 2", True)
    for other in (bo, Guest(server)):
        assert other.get(links[0]["href"]).select(".mistake") == []
        assert other.get(ann.path + "/recap").select(".mistake") == []


def test_side_bets_are_in_the_history_the_ledger_and_what_was_expected(server):
    (ann,) = table_of(server, 1, preset="casino")
    server.stack(deck("TH TD", dealer="9S TC"))
    ann.do("deal", amount=100_000 // 2, **{"perfect-pairs": 31_100})
    ann.do("stand")
    assert words(ann.get(ann.path + "/rounds/1").select_one("[data-side-bet]")) == (
        "Perfect Pairs bet 31,100 Coloured pair +373,200"
    )
    ledger = ann.http.get(f"{server.url}{ann.path}/ledger.csv").content.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(ledger)))[1:] == [
        ["Ann", "1", "81100", "423200", "423200", "31100", "373200"],
        ["Dealer", "1", "0", "-423200", "-423200", "0", "-373200"],
    ]
    until(lambda: "being graded" not in ann.get(ann.path + "/recap").text, 60)
    assert "Expected−2,065" in ann.get(ann.path + "/recap").text  # 165 and 1,900.


def test_the_chart_is_basic_strategy_for_the_tables_own_rules(server):
    def chart(host):
        tables = host.get(host.path + "/chart").select("table")
        rows = ((each["data-section"], row) for each in tables for row in each.select("tr")[1:])
        return {
            f"{kind} {words(row.th)}": " ".join(map(words, row.select("td"))) for kind, row in rows
        }

    (casino,), (classic,) = table_of(server, 1, preset="casino"), table_of(server, 1)
    assert chart(casino).items() >= {
        ("hard 11", "D D D D D D D D D H"),
        ("hard 12", "H H S S S H H H H H"),
        ("hard 16", "S S S S S H H R R R"),
        ("soft 12", "H H H H D H H H H H"),
        ("soft 18", "S Ds Ds Ds Ds S S H H H"),
        ("pairs 9,9", "P P P P P S P P S S"),
        ("pairs A,A", "P P P P P P P P P P"),
    }
    assert set(" ".join(chart(classic).values()).split()) == {"H", "S"}


def test_a_pair_that_cannot_surrender_falls_back_on_a_split():
    rules = replace(CASINO, dealer=replace(CASINO.dealer, hits_soft_17=True))
    (eights,) = (row for row in strategy_chart(rules)[Section.PAIRS] if 8 in row.totals)
    assert eights.cells[-1] == Cell(Move.SURRENDER, otherwise=Move.SPLIT)


def test_with_no_peek_the_reason_not_to_double_is_the_dealers_blackjack():
    rules = Rules(6, moves=MoveRules(frozenset({Move.DOUBLE})))
    position = Position(rules, Hand(read_cards("6S 5H")), *read_cards("TD"))
    assert "would take a doubled bet too" in why(position.hand, position.odds())


def test_a_form_of_house_rules_is_told_its_edge_or_what_is_wrong(server):
    def edge(rules, **more):
        return Guest(server).get("/edge", params=as_fields(rules) | more).text

    assert edge(replace(CASINO, seats=12)) == "The house’s edge is 0.33% with best play."
    assert edge(CLASSIC, pays="2:1") == "Best play beats the house by 0.40%."
    assert edge(CASINO, **{"no-peek": "on"}) == "Surrender needs a dealer who peeks for blackjack."


def test_one_asker_cannot_fill_the_workers_queue(own_server):
    def status(decks):
        return Guest(own_server).get("/edge", params={"decks": decks, "double": "on"}).status

    with ThreadPoolExecutor(5) as pool:
        statuses = list(pool.map(status, DECK_COUNTS))
    assert (set(statuses), statuses.count(200) >= 2) == ({200, 429}, True)


def test_a_worker_that_has_died_is_replaced(own_server):
    guest, server = Guest(own_server), psutil.Process(own_server.process.pid)
    assert guest.get("/edge", params={"decks": 1}).status == 200
    (worker,) = server.children()
    worker.kill()
    until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)
    assert guest.get("/edge", params={"decks": 2}).status == 200
    assert [child.pid != worker.pid for child in server.children()] == [True]


def test_a_charts_move_that_the_count_beats_is_right_and_has_a_finer_point(server):
    (ann,) = table_of(server, 1, preset="casino")
    ann.do("coach", to="on")
    deal([ann], deck("T 4", dealer="5 T", draws="2"))
    assert "finer point" not in ann.get(ann.path + "/hint").text
    ann.do("stand")
    for _ in range(4):
        deal([ann], deck("K Q", dealer="J T"))
        ann.do("stand")
    deal([ann], deck("9 3", dealer="4 8", draws="9"))
    finer = "with 9 and 3, and the cards seen so far, Hit beats the chart’s Stand."
    assert finer in words(ann.get(ann.path + "/hint"))
    ann.do("stand")
    said = words(ann.get(ann.path + "/coach"))
    assert (said.startswith("Coach: Stand was right"), finer in said) == (True, True)
    until(lambda: "being graded" not in ann.get(ann.path + "/recap").text, 60)
    recap = ann.get(ann.path + "/recap")
    assert (recap.select(".mistake"), "6 / 6" in recap.text) == ([], True)
    deal([ann], deck("9 3", dealer="4 8", draws="T"))
    ann.do("surrender")
    until(lambda: "being graded" not in ann.get(ann.path + "/recap").text, 60)
    (mistake,) = map(words, ann.get(ann.path + "/recap").select(".mistake"))
    assert ("Your move: Surrender. The chart: Stand." in mistake, finer in mistake) == (True, True)


@pytest.mark.parametrize(
    ("hand", "up", "better", "chosen", "sentence"),
    [
        ("5S 3H", "9D", "hit", "stand", "standing wins only 23%"),
        ("5S 3H", "9D", "hit", "double", "Unlike Hit, a double stakes twice as much on one card"),
        (
            "5S 3H",
            "9D",
            "hit",
            "surrender",
            "Surrender loses 50% of the bet, and Hit loses only 21%",
        ),
        ("9S 2H", "AD", "hit", "double", "unlike a double, a hit lets you take another"),
        ("6S 5H", "6D", "double", "hit", "a double has twice as much on it as a hit"),
        ("6S 5H", "6D", "double", "stand", "Stand loses 15% of the bet, and Double wins 68%"),
        ("TS TH", "6D", "stand", "hit", "A hit busts you 92% of the time, and standing wins 80%"),
        ("TS TH", "6D", "stand", "split", "of the bet, but Stand wins 70%"),
        (
            "TS 6H",
            "TD",
            "surrender",
            "stand",
            "Stand loses 54% of the bet, and Surrender loses only",
        ),
        (
            "TS 5H",
            "TD",
            "surrender",
            "hit",
            "Hit loses 50.4% of the bet, and Surrender loses only 50.0%",
        ),
    ],
)
def test_an_explanation_is_about_the_move_that_was_chosen(hand, up, better, chosen, sentence):
    position = Position(CASINO, Hand(read_cards(hand)), *read_cards(up))
    assert sentence in why_rather(position.hand, position.odds(), Move(better), Move(chosen))


def test_the_chart_page_says_all_of_a_cell_and_only_what_its_table_has(server):
    (casino,), (party,) = table_of(server, 1, preset="casino"), table_of(server, 1, preset="party")
    off = party.get(party.path + "/chart")
    assert (off.h1.text, off.select_one("main .primary")["href"]) == (
        "Strategy chart",
        party.path + "/practice",
    )
    assert off.status == 200
    assert off.select("[value=hints]")
    assert Guest(server).get(party.path + "/chart").select("[value=hints]") == []
    party.do("hints", to="on")
    page = party.get(party.path + "/chart")
    assert words(page.select_one("#fallbacks")) == (
        "When you cannot double, hit. With a small s, stand instead."
    )
    assert "surrender" not in page.select_one("main").text.lower()
    cells = casino.get(casino.path + "/chart").select("td [aria-label]")
    assert {(words(cell), cell["aria-label"]) for cell in cells} == {
        *(("H", "Hit"), ("S", "Stand"), ("P", "Split"), ("R", "Surrender, or else Hit")),
        *(("D", "Double, or else Hit"), ("Ds", "Double, or else Stand")),
    }


def test_the_hosts_switch_covers_the_coach_and_the_chart(server):
    (ann,) = table_of(server, 1, preset="party")
    assert "hints off" in ann.get(ann.path + "/chart").text
    ann.do("hints", to="on")
    ann.do("coach", to="on")
    deal([ann], deck("5 6", dealer="T 7"))
    ann.do("stand")
    assert "Coach:" in ann.get(ann.path + "/coach").text
    ann.do("hints", to="off")
    assert "Coach:" not in ann.get(ann.path + "/coach").text
