import csv
import io

import pytest

from blackjack_core import CLASSIC, Hand, Move, Record, read_cards
from blackjack_core.odds import Position
from tests.support.commands import blackjack
from tests.support.decks import deck
from tests.support.guests import Guest, deal, table_of
from tests.support.waiting import until
from web.history.awards import for_play
from web.history.chart import chart
from web.history.ledger import Entry, ledger_csv
from web.history.recap import Result, story_of


def number(text):
    return int(text.replace("\N{MINUS SIGN}", "-").replace(",", ""))


def standings(page):
    return {
        row.select_one(".who").text.split()[0]: number(row.select_one(".profit").text)
        for row in page.select(".player")
    }


def graded_recap(guest, path=None):
    def recap():
        page = guest.get(path or guest.path + "/recap")
        return not page.problem and page

    return until(recap, 90)


def test_standings_are_net_of_rebuys_include_leavers_and_sum_to_zero(server):
    ann, bo = guests = table_of(server, 2)
    deal(guests, deck("T 7", "A K", dealer="T 8"), amount=100_000)
    ann.do("stand")
    ann.do("rebuy")
    bo.do("leave")
    expected = {"Bo": 150_000, "Ann": -100_000, "Dealer": -50_000}
    assert standings(ann.get()) == standings(ann.get(ann.path + "/recap")) == expected


def test_the_recap_splits_profit_into_expectation_mistakes_and_luck(server):
    ann, bo = guests = table_of(server, 2)
    deal(guests, deck("T 9", "T K", dealer="6 T", draws="2 Q"), amount=10_000)
    ann.do("hit")  # On 19, and it comes off.
    bo.do("stand")
    page = graded_recap(ann)
    mistake = Position(CLASSIC, Hand(read_cards("TS 9S")), *read_cards("6S"), read_cards("TH KS"))
    cost = 10_000 * mistake.odds().cost_of(Move.HIT)
    figures = {
        story.h3.bdi.text: [dd.text for dd in story.select("dd")]
        for story in page.select(".story > div")
    }
    assert figures["Ann"][:2] == ["1, 0, 0", "0 / 1 (0%)"]
    assert figures["Bo"][1] == "1 / 1 (100%)"
    assert list(map(number, figures["Ann"][2:])) == pytest.approx(
        [-193, -cost, 10_193 + cost], abs=1
    )
    awards = {award.dt.text: award.dd.text.strip() for award in page.select(".awards > div")}
    assert (awards["Sharpest play"], awards["Luckiest"]) == ("Bo", "Ann")
    assert [cell.text for cell in page.select("table td")] == ["+10,000", "+10,000"]


def test_history_is_paged_and_outlives_a_new_game(server):
    (ann,) = table_of(server, 1, preset="one-chip")
    server.stack(deck("A K", dealer="T 8"))
    for _ in range(21):
        ann.do("deal")
    ann.do("new-game")
    first = ann.get(ann.path + "/rounds")
    assert [link.strong.text for link in first.select(".rounds a")][::19] == ["Round 21", "Round 2"]
    (oldest,) = ann.get(first.select_one("[rel=next]")["href"]).select(".rounds a")
    assert ann.get(oldest["href"]).select_one("[data-hand]")["data-profit"] == "2"
    assert "Profit over 21 rounds" in ann.get(ann.path + "/recap").text
    for odd in ("/rounds/22", "/rounds/0", f"/rounds/{10**30}.json"):
        assert ann.get(ann.path + odd).status == 404
    assert ann.get(f"{ann.path}/rounds?until=-{10**30}").status == 200


def test_a_rounds_page_gives_its_moves_in_order(server):
    ann, bo = guests = table_of(server, 2, preset="casino")
    deal(guests, deck("8 8", "T 6", dealer="9 8", draws="3 K 9"))
    for command in ("split", "double"):
        ann.do(command)
    ann.skip()
    bo.do("surrender")
    moves = [
        " ".join(move.text.split()) for move in ann.get(ann.path + "/rounds/1").select(".moves li")
    ]
    assert moves == [
        "Ann Split 3 of spades, King of spades",
        "Ann Double 9 of hearts",
        "Ann Skipped",
        "Bo Surrender",
    ]


def test_the_recap_tells_the_story_counts_rounds_and_adds_up(server):
    ann, bo = guests = table_of(server, 2, preset="casino")
    ann.do("add-bot")
    deal(guests, deck("8 8", "T 7", "A K", dealer="K 8", draws="Q J"), amount=1_100)
    for guest in (ann, ann, ann, bo):
        guest.do("stand" if len(guest.get().cards("Ann")) > 2 else "split")
    deal(guests, deck("5 6", "T 7", "T 7", dealer="K 8", draws="Q"), amount=3_300)
    ann.do("double")
    bo.do("stand")
    until(lambda: server.advance(1) or ann.get().phase == "betting")
    page = graded_recap(ann)
    assert [" ".join(line.text.split()) for line in page.select(".headline > p:not(.game)")] == [
        "Ann is 6,100 ahead of Robo. The lead changed hands once, in round 2.",
        "The best round was Ann’s: +6,600 in round 2.",
        "The table took 2,700 from the dealer.",
    ]
    figures = {each.h3.bdi.text: each for each in page.select(".story > div")}
    assert figures["Ann"].dd.text == "1, 1, 0"
    for each in figures.values():
        assert sum(number(dd.text) for dd in each.select("dd")[2:]) == number(each.h3.b.text)
    awards = {award.dt.text: award.dd.text.strip() for award in page.select(".awards > div")}
    assert (awards["Most blackjacks"], "Sharpest play, bots aside" in awards) == ("Robo", True)
    assert ann.get(ann.path + "/rounds/2").select(".replay h2")[1].text == "Ann bet 6,600"


def test_every_name_has_a_line_of_its_own_in_the_chart(server):
    guests = table_of(server, 12, preset="party")
    deal(guests, deck(*["A K"] * 12, dealer="T 8"))
    lines = guests[0].get(guests[0].path + "/recap").select("svg.chart:has(line) polyline")
    assert len({line["data-colour"] for line in lines}) == 12
    assert len({line.get("stroke-dasharray") for line in lines}) == 12


def test_a_table_with_no_round_yet_has_an_empty_record(server):
    (ann,) = table_of(server, 1)
    for page in ("/recap", "/rounds"):
        assert "No round has been played" in ann.get(ann.path + page).text


def test_the_ledger_opens_in_excel(server):
    host = Guest(server)
    host.create("김철수")
    friend = Guest(server, host.code)
    friend.do("sit", name="=1+1")
    deal([host, friend], deck("T 7", "A K", dealer="T 8"))
    host.do("stand")
    content = host.http.get(f"{server.url}{host.path}/ledger.csv").content
    assert content.startswith(b"\xef\xbb\xbf")
    assert sorted(csv.reader(io.StringIO(content.decode("utf-8-sig")))) == [
        ["'=1+1", "1", "1000", "1500", "1500"],
        ["Dealer", "1", "0", "-500", "-500"],
        ["Name", "Round", "Stake", "Profit", "Running profit"],
        ["김철수", "1", "1000", "-1000", "-1000"],
    ]


@pytest.mark.parametrize("name", ["+1", "-1", "@A1", "＝1", "007", "1-2", "May 5", "TRUE"])
def test_a_name_that_excel_would_convert_stays_text(name):
    assert f'"\'{name}",' in ledger_csv([Entry(1, name, 100, 100, 0, 0)], False).decode()


def test_a_long_nights_chart_stays_small_and_ends_on_the_last_round():
    drawn = chart(["Ann"], 2_001, [(number, "Ann", 100) for number in range(1, 2_002)])
    assert len(drawn.lines["Ann"].split()) < 200
    assert (len(drawn.rows), drawn.rows[2_001]) == (10, [200_100])


def test_the_only_one_to_have_played_has_no_lead_to_lose():
    results = [Result(1, "Bo", -100, 0, 900), Result(2, "Bo", 0, 0, 900), Result(2, "Ann", 0, 0, 0)]
    story = story_of(results, is_match=False)
    assert (story.leader, story.lead_changes) == ("Ann", 0)


@pytest.mark.parametrize(("names", "awards"), [("ABC", ["Biggest win"]), ("ABCD", [])])
def test_an_award_is_shared_by_three_at_most(names, awards):
    records = {name: Record().after(500, 0) for name in names}
    assert [each.title for each in for_play(records)] == awards


def test_the_ledgers_stake_has_the_insurance(server):
    (ann,) = table_of(server, 1, preset="casino")
    deal([ann], deck("T 6", dealer="A 9"))
    for command in ("insure", "stand"):
        ann.do(command)
    assert '"Ann",1,1000,' not in (ledger := ann.get(ann.path + "/ledger.csv").text)
    assert '"Ann",1,1500,-1500,-1500' in ledger


def test_a_later_games_round_has_its_pages_number_wherever_it_is_read(server, tmp_path):
    (ann,) = table_of(server, 1)
    for command in ("here", "new-game", "here", "here"):
        deal([ann], deck("A K", dealer="T 8"))
        ann.act(command)
    assert '"Ann",2,1000,1500,3000' in ann.get(ann.path + "/ledger.csv").text
    page, file = (
        ann.get(ann.path + "/rounds/4"),
        ann.http.get(f"{server.url}{ann.path}/rounds/4.json"),
    )
    assert (page.h1.text, file.json()["round"]) == ("Round 2", 4)
    assert "blackjack-game-2-round-2.json" in page.text
    assert file.headers["Content-Disposition"].endswith("blackjack-game-2-round-2.json")
    assert ann.http.get(f"{server.url}{ann.path}/rounds.json").json()[1] == file.json()
    assert "game 2, round 2 settled" in server.log
    (tmp_path / "round.json").write_bytes(file.content)
    # Its deck was stacked, so it does not check out.
    assert blackjack("verify", tmp_path / "round.json").stdout.startswith("Round 2 of game 2 does")
