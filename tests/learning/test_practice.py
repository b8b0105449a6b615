"""Practice: its questions, its verdicts, and the progress that it keeps."""

import random
import statistics

import pytest
from itsdangerous import URLSafeSerializer

from blackjack_core import CASINO, CLASSIC, PRESETS, Hand, Move, read_cards
from tests.support.decks import deck
from tests.support.guests import Guest, deal, table_of
from tests.support.waiting import until
from web.learning.practice import Progress, game_of, margin, with_answer, with_missed, with_question
from web.learning.question import Question


def answer(guest, page, move, path="/practice"):
    asking = page.select_one("[name=question]")["value"]
    return guest.post(path, {"question": asking, "command": move})


def go_on(guest, path="/practice"):
    return guest.post(path, {"command": "next"})


def cards_on(page, where="[data-hand]"):
    return [card["data-card"] for card in page.select(f"{where} [data-card]")]


def moves_on(page):
    return {each["value"] for each in page.select(".drill [name=command]:not([disabled])")}


def verdict_on(page):
    return " ".join(page.select_one("[data-verdict]").text.split())


def drill(guest, cards, up, moves=None, path="/practice"):
    return guest.get(path, params={"cards": cards, "up": up, "moves": moves})


def read_chart(page):
    """The letters in each cell, by section, total and up card, as the page prints them."""
    cells = {}
    for table in page.select("table[data-section]"):
        ups = [each.text for each in table.select("thead th")]
        for row in table.select("tr")[1:]:
            ends = [
                int(end.split(",")[0].replace("A", "11"))
                for end in row.th.text.replace("–", " ").split()
            ]
            for total in range(ends[0], ends[-1] + 1):
                for up, cell in zip(ups, row.select("td"), strict=True):
                    cells[table["data-section"], total, up] = cell.text.strip()
    return cells


def look_up(chart, hand, up, moves):
    line = ("soft" if hand.is_soft else "hard", hand.total)
    if "split" in moves:
        line = ("pairs", Hand(hand.cards[:1]).total)
    letters = chart[*line, "A" if up.rank.points == 1 else str(up.rank.points)].upper() + "H"
    names = {"H": "hit", "S": "stand", "D": "double", "P": "split", "R": "surrender"}
    return next(names[letter] for letter in letters if names[letter] in moves)


def chart_at(host):
    host.do("hints", to="on")
    return read_chart(host.get(host.path + "/chart"))


@pytest.mark.parametrize("preset", PRESETS)
def test_whoever_answers_from_the_chart_page_is_always_right(server, preset):
    (ann,) = table_of(server, 1, preset=preset)
    chart, path, rules = chart_at(ann), f"{ann.path}/practice", PRESETS[preset]
    page = ann.get(path)
    for _ in range(8):
        hand = Hand(read_cards(" ".join(cards_on(page))))
        (up,) = read_cards(cards_on(page, "[data-dealer]")[0])
        judged = answer(ann, page, look_up(chart, hand, up, moves_on(page)), path)
        assert verdict_on(judged).startswith("Right!")
        page = go_on(ann, path)
    # Every first hand, then with only hit and stand left to it, and then a few with a third card.
    ranks = "A23456789T"
    hands = [f"{a}S {b}H" for n, a in enumerate(ranks) for b in ranks[n:] if a + b != "AT"]
    asked = [(each, moves) for each in hands for moves in ("", "hit stand")]
    asked += [(each, "") for each in ("4S 5H 7C", "AS 3H 4C", "AS AH 5C", "TS 2H 3C", "2S 3H 6C")]
    finer = 0
    for cards, moves in asked:
        for question in (Question(cards, f"{up}D", moves) for up in ranks):
            open_moves = [move.value for move in question.open_moves(rules)]
            move = Move(look_up(chart, question.hand, question.up_card, open_moves))
            verdict = question.verdict(rules, move)
            assert (verdict.chart, verdict.cost) == (move, 0), question
            finer += bool(verdict.finer)
    assert finer


def test_twelve_against_four_is_a_stand_and_ten_and_two_are_named_as_a_finer_point(server):
    guest = Guest(server)
    said = {
        (cards, move): verdict_on(answer(guest, drill(guest, cards, "4D"), move))
        for cards in ("TS 2H", "9S 3H")
        for move in ("stand", "hit")
    }
    finer = "with exactly 10 and 2, Hit beats the chart’s Stand."
    assert said["TS 2H", "stand"].startswith("Right! 12 against 4. Stand, as the chart says.")
    assert said["TS 2H", "hit"].startswith("Right! 12 against 4. Your move: Hit. The chart: Stand.")
    assert said["9S 3H", "stand"].startswith("Right!")
    assert said["9S 3H", "hit"].startswith("Close.")
    assert [finer in each for each in said.values()] == [True, True, False, False]


def test_the_answered_hand_stays_until_next_and_each_tap_counts_once(own_server):
    guest, verdicts = Guest(own_server), []
    asked = guest.get("/practice")
    for _ in range(4):
        judged = answer(guest, asked, "stand")
        verdicts.append(judged.select_one("[data-verdict]")["data-verdict"])
        assert (cards_on(judged, ".drill"), moves_on(judged)) == (
            cards_on(asked, ".drill"),
            {"next"},
        )
        assert answer(guest, asked, "hit").main == guest.get("/practice").main == judged.main
        asked = go_on(guest)
        assert (asked.select("[data-verdict]"), go_on(guest).main) == ([], asked.main)
    own_server.restart()
    assert f"Of your last 4: {verdicts.count('right')} right" in guest.get("/practice/classic").text
    assert own_server.sql("SELECT * FROM rooms") == []


def test_a_mistake_at_a_table_comes_up_in_practice(server):
    (ann,) = table_of(server, 1)
    deal([ann], deck("2S 3H", dealer="9D 8", draws="4C"))
    ann.do("hit")
    ann.do("stand")
    path = f"{ann.path}/practice"

    def is_asked_next():
        answer(ann, ann.get(path), "hit", path)
        return cards_on(go_on(ann, path)) == ["2S", "3H", "4C"]

    until(is_asked_next, 60)


def test_each_mistake_in_the_recap_is_drilled_with_the_moves_that_were_open(server):
    (ann,) = table_of(server, 1, preset="casino")
    deal([ann], deck("8S 8H", dealer="AD 9", draws="7C TC"), amount=10_000)
    for move in ("insure", "split", "stand", "stand"):
        ann.do(move)
    until(lambda: "being graded" not in ann.get(ann.path + "/recap").text, 60)
    after_split, insurance = ann.get(ann.path + "/recap").select("#my-mistakes .drill-link")
    for link, cards, moves, right in (
        (after_split, ["8S", "7C"], {"hit", "stand", "double"}, "hit"),
        (insurance, ["8S", "8H"], {"insure", "decline"}, "decline"),
    ):
        page = ann.get(link["href"])
        assert (cards_on(page), moves_on(page)) == (cards, moves)
        assert verdict_on(answer(ann, page, right, f"{ann.path}/practice")).startswith("Right!")


def test_a_link_to_a_hand_with_nothing_to_decide_is_refused_and_keeps_the_open_one(server):
    guest = Guest(server)
    before = guest.get("/practice").main
    for hand in (
        *(("", "4D"), ("TS 2H", ""), ("TS 2H", "4D 5D"), ("TS ZZ", "4D"), ("AS KS", "4D")),
        *(("TS 9H 5C", "4D"), ("7S 7H 7C", "4D"), ("TS 2H", "4D", "fold")),
        ("TS 2H", "4D", "insure decline"),
    ):
        assert 400 <= drill(guest, *hand).status < 500, hand
    assert guest.get("/practice").main == before


def test_a_cookie_from_before_the_verdict_had_its_own_screen_keeps_its_progress(server):
    guest = Guest(server)
    guest.get("/practice")
    (cookie,) = (each for each in guest.http.cookies if each.name.endswith("-practice"))
    ((key,),) = server.sql("SELECT secret FROM keys")
    cookie.value = URLSafeSerializer(key, salt="practice").dumps(
        {"scores": {"hard": [5, 7]}, "recent": "1101101", "streak": 1, "best_streak": 2}
        | {"missed": [["5S 6H", "6D"]], "mended": ["0260"], "game": game_of(CASINO)}
        | {"question": ["TS 9H", "6D"], "is_again": False, "last": [["5S 6H", "6D"], "stand"]}
    )
    page = guest.get("/practice")
    assert (cards_on(page), page.select("[data-verdict]")) == (["TS", "9H"], [])
    assert "Of your last 8: 6 right" in answer(guest, page, "stand").text


def test_close_calls_come_up_more_often_than_chance_would_have_them():
    chance = random.Random(0)
    asked = [with_question(Progress(), CLASSIC, [], chance).question for _ in range(60)]
    # Over all first hands the median margin is about a third of the bet.
    assert statistics.median(margin(each.odds(CLASSIC)) for each in asked) < 0.2


def test_the_charts_exceptions_are_not_favoured_as_close_calls():
    chance = random.Random(0)
    asked = [with_question(Progress(), CLASSIC, [], chance).question for _ in range(300)]
    # With one deck they are about one hand in fifty. Favoured, they would be one in eighteen.
    assert sum(bool(each.verdict(CLASSIC, Move.HIT).finer) for each in asked) <= 9


def test_a_hand_that_is_missed_elsewhere_is_kept_once_and_is_no_longer_mended():
    eleven = Question("5S 6H", "6D")
    progress = with_missed(Progress(mended=(eleven.kind,)), Question("6C 5C", "6S"))
    assert with_missed(progress, eleven) == Progress(missed=(eleven,))


def test_a_missed_hand_comes_back_until_it_is_answered_rightly():
    chance, eleven = random.Random(0), Question("5S 6H", "6D")

    def times_asked(progress):
        progress = Progress(missed=progress.missed, mended=progress.mended)
        return [with_question(progress, CLASSIC, [], chance).question for _ in range(30)].count(
            eleven
        )

    missed = with_answer(Progress(question=eleven), CASINO, Move.STAND)
    assert times_asked(missed) >= 6
    mended = with_answer(Progress(question=eleven, missed=missed.missed), CASINO, Move.DOUBLE)
    assert times_asked(mended) == 0


def test_a_move_that_is_not_open_or_a_forged_cookie_does_no_harm(server):
    progress = Progress(question=Question("5S 6H", "6D"))
    assert with_answer(progress, CASINO, Move.SPLIT) == progress
    guest = Guest(server)
    guest.get("/practice")
    for cookie in guest.http.cookies:
        cookie.value = "x" + cookie.value
    assert guest.get("/practice").status == 200
    assert guest.post("/practice", {"command": "fold"}).status == 400
