"""What the history, the ledger, the recap and the podium tell of a match's twists."""

import csv
import io
from urllib.parse import urlsplit

import pytest
from msgspec.structs import replace

from blackjack_core import Choose, Record
from blackjack_core.twist_records import TwistRecord
from tests.history.test_picture import SHORT_PARTY
from tests.history.test_recap import graded_recap, number
from tests.support.announcing import announce
from tests.support.commands import blackjack
from tests.support.decks import ANN, BO, deck, play, twisted
from tests.support.guests import Guest, deal, table_of
from tests.support.server import Server
from web.history.awards import for_podium, for_twists
from web.history.recap import Result, story_of


def words(elements):
    return [" ".join(each.text.split()) for each in elements]


@pytest.fixture(scope="module")
def still_server(tmp_path_factory):
    """Its clock is stopped, so that no timer deals or answers."""
    with Server(tmp_path_factory.mktemp("twists"), stopped_at=1_800_000_000) as server:
        yield server


@pytest.fixture(scope="module")
def ann(still_server):
    """The host, after a match of a plain round and four twists."""
    ann, bo, cy = guests = table_of(still_server, 3, **SHORT_PARTY)

    def start(twist, *hands, draws="", choices=()):
        announce(ann.server, ann.code, twist)
        deal(guests, deck(*hands, dealer="9 9", draws=draws), amount=10_000)
        for guest, choice in zip(guests, choices, strict=False):
            guest.act(ann.server.room(ann.code).table.twist.question, choice=choice)

    def all_stand(*players):
        for guest in players or guests:
            guest.act("stand")

    start("", "T T", "T 7", "T 7")
    all_stand()
    start("bounty", "T 7", "T T", "T 9")
    all_stand()
    start("forehead", "T T", "T 9", "5 4", draws="K", choices=("hit", "stand", "stand"))
    bo.act("hit")
    all_stand(ann, cy)
    start("pass-it-on", "T 6", "T 9", "7 T", choices=("second", "second", "first"))
    all_stand()
    start("back-a-friend", "T T", "T 7", "T 7", choices=("Bo", "Ann", "Bo"))
    all_stand()
    return ann


def test_the_history_names_each_twist_and_what_it_moved(ann):
    assert words(ann.get(ann.path + "/rounds").select(".rounds a"))[2:] == [
        "Round 3 · Forehead Ann +10,000 lied Bo −10,000 lied Cy −10,000",
        "Round 2 · Bounty Ann −30,000 twist −20,000 Bo +20,000 twist +10,000"
        " Cy +20,000 twist +10,000",
        "Round 1 Ann +10,000 Bo −10,000 Cy −10,000",
    ]


def test_a_rounds_page_has_each_choice_lie_passed_card_and_amount(ann):
    def told(round_):
        page = ann.get(f"{ann.path}/rounds/{round_}")
        return words(page.select(".past-twist b, [data-choice], [data-twist-profit]"))

    assert told(1) == []
    assert told(2) == ["Bounty", "Bounty −20,000", "Bounty +10,000", "Bounty +10,000"]
    assert told(3)[1:] == [
        "Told Bo to hit. A lie: Bo had 19.",
        "Told Cy to stand. A lie: Cy had 9.",
        "Told Ann to stand.",
    ]
    assert told(4)[1:] == [
        "Passed to Bo: 6 of spades",
        "Passed to Cy: 9 of hearts",
        "Passed to Ann: 7 of spades",
    ]
    assert told(5)[1:] == [
        "Back a friend −10,000",  # The dealer's.
        *("Backed Bo.", "Backed Ann.", "Back a friend +10,000", "Backed Bo."),
    ]


def test_the_ledger_has_the_twists_after_its_other_columns_and_each_round_sums_to_zero(ann):
    text = ann.http.get(f"{ann.server.url}{ann.path}/ledger.csv").content.decode("utf-8-sig")
    heads, *rows = csv.reader(io.StringIO(text))
    assert heads[3:] == ["Profit", "Running profit", "Twist", "Moved by the twist"]
    assert ["Ann", "1", "10000", "10000", "10000", "", "0"] in rows
    assert ["Ann", "2", "10000", "-30000", "-20000", "Bounty", "-20000"] in rows
    for round_ in "12345":
        sums = [sum(int(row[column]) for row in rows if row[1] == round_) for column in (3, 6)]
        assert sums == [0, 0]


def test_the_recap_counts_twists_apart_and_its_figures_add_up(ann):
    cards = {each.h3.bdi.text: each for each in graded_recap(ann).select(".story > div")}
    for each in cards.values():
        assert sum(number(dd.text) for dd in each.select("dd")[2:]) == number(each.h3.b.text)
    figures = dict(zip(*(words(cards["Ann"].select(tag)) for tag in ("dt", "dd")), strict=True))
    assert (figures["Bets in twists"], figures["Moved by twists"]) == ("0", "−20,000")
    assert figures["Best move chosen"] == "1 / 1 (100%)"
    assert number(figures["Expected"]) + number(figures["Luck"]) == 10_000
    assert "cannot be graded" not in ann.server.log


def test_the_story_and_the_awards_say_who_lied_and_who_was_robbed(ann):
    recap = graded_recap(ann)
    story = words(recap.select(".headline > p"))
    assert "Bo and Cy robbed Ann of 20,000 in round 2 (Bounty)." in story
    assert "Bo believed Ann’s lie in round 3, and lost 10,000. One more lie was told." in story
    assert words(ann.get().select(".awards > div"))[-2:] == [
        "Biggest liar Bo Ann 1",
        "Most robbed Ann −20,000",
    ]
    assert set(words(recap.select(".awards > div"))) >= {
        *("Biggest liar Ann Bo 1", "Most robbed Ann −20,000"),
        *("Biggest haul Bo +20,000", "Most trusting Bo Cy 1"),
    }


def test_the_picture_has_those_awards(ann):
    def picture():
        return ann.http.get(f"{ann.server.url}{ann.path}/result.png").content

    with_liars = picture()
    ann.server.sql("UPDATE results SET lies_cost = lies_cost + 1 WHERE name = 'Bo'")
    with_another_liar = picture()
    ann.server.sql("UPDATE results SET lies_cost = lies_cost - 1 WHERE name = 'Bo'")
    assert picture() == with_liars != with_another_liar


def test_a_backup_moves_to_postgresql_with_all_that_twists_did(ann, tmp_path, postgresql):
    copy, database = Server(tmp_path), postgresql.new_database()
    copy.data_dir.mkdir()
    assert blackjack("backup", copy.database, "--data-dir", ann.server.data_dir).returncode == 0
    move = ("move-to-postgresql", "--data-dir", copy.data_dir, "--database", database)
    assert "Tables copied: 1" in blackjack(*move).stdout
    copy.settings["database"] = database
    with copy:
        path = urlsplit(ann.get(ann.path + "/recap").url).path
        here, there = (graded_recap(Guest(each, ann.code), path) for each in (ann.server, copy))
    for part in (".headline > p", ".awards > div", ".story > div"):
        assert words(there.select(part)) == words(here.select(part))


@pytest.mark.parametrize(
    ("bos_moves", "draws", "cost", "fooled"),
    [("hit", "K", 1_000, 1), ("hit stand", "2", 0, 1), ("stand", "", 0, 0)],
)
def test_a_lie_costs_what_the_friend_who_believed_it_lost(bos_moves, draws, cost, fooled):
    table = twisted("forehead", "T T", "T 7", dealer="9 9", draws=draws)
    table = table.apply(Choose(ANN, "hit")).apply(Choose(BO, "stand"))
    seats = play(table, f"stand {bos_moves}").seats
    assert seats[ANN].record.twists == TwistRecord(lies=1, lies_cost=cost)
    assert seats[BO].record.twists == TwistRecord(times_fooled=fooled)


def test_among_many_liars_the_one_who_did_most_harm_has_the_award():
    records = {name: Record(twists=TwistRecord(lies=1)) for name in "ABCDE"}
    assert for_twists(records) == []
    records["D"] = Record(twists=TwistRecord(lies=1, lies_cost=500))
    assert [(each.title, each.names) for each in for_twists(records)] == [("Biggest liar", ("D",))]


def test_the_podium_has_four_awards_at_most():
    record = Record().after(-100).after(200, naturals=1).after(200).after(200)
    assert len(for_podium({"Ann": record})) == 4
    twisted_too = replace(record, twists=TwistRecord(1, 1, 1, 1, 1))
    assert [each.title for each in for_podium({"Ann": twisted_too})] == [
        *("Biggest win", "Best comeback", "Biggest liar", "Most robbed")
    ]


def test_nobody_was_robbed_where_several_lost_the_same_stake():
    moved = {"Ann": 200, "Bo": -100, "Cy": -100}
    results = [
        Result(1, name, chips, 0, 0, twist="showdown", twist_profit=chips)
        for name, chips in moved.items()
    ]
    assert story_of(results, is_match=True).robbery is None
    assert story_of(results[:2], is_match=True).robbery.name == "Bo"
    assert story_of(results[1:2], is_match=True).robbery is None
