"""The guided hands and the drills."""

import random
import statistics

from blackjack_core import CASINO, CLASSIC, Move
from tests.support.decks import deck
from tests.support.guests import Guest, deal, table_of
from tests.support.waiting import until
from web.learning.practice import Progress, Question, margin, with_answer, with_question


def test_a_newcomer_is_offered_three_hands_that_win_and_lead_back_to_the_table(server):
    (ann,) = table_of(server, 1)
    new, version = Guest(server, ann.code), ann.get().version
    assert (bool(new.get("/").select(".first-time")), ann.get("/").select(".first-time")) == (
        True,
        [],
    )
    page, taps, wins = new.get(new.get().select_one(".first-time")["href"]), 0, 0
    assert page.select_one("#skip-lessons")["href"] == ann.path
    while link := page.select_one(".drill .advised, .drill .primary"):
        wins += "You win as much" in page.text
        page, taps = new.get(link["href"]), taps + 1
    assert (wins, taps, page.version) == (3, 9, version)
    assert page.select(".first-time") == []


def test_a_guided_hand_takes_any_moves_and_no_nonsense(server):
    new = Guest(server)
    assert "You lose your bet." in new.get("/learn/2/h").text
    assert {
        new.get(f"/learn/{rest}").status for rest in ("0", "4", "1/x", "1/ss", "1/" + "h" * 99)
    } == {404}


def answer(guest, page, move, path="/practice"):
    return guest.post(path, {"question": page.select_one("[name=question]")["value"], "move": move})


def test_practice_counts_each_answer_once_and_outlasts_a_restart(own_server):
    guest, verdicts = Guest(own_server), []
    page = guest.get("/practice")
    for _ in range(4):
        asked, page = page, answer(guest, page, "stand")
        verdicts.append(page.select_one("[data-verdict]")["data-verdict"])
        assert answer(guest, asked, "hit").main == page.main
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
        page = answer(ann, ann.get(path), "hit", path)
        return [card["data-card"] for card in page.select("[data-hand] [data-card]")] == [
            "2S",
            "3H",
            "4C",
        ]

    until(is_asked_next, 60)


def test_close_calls_come_up_more_often_than_chance_would_have_them():
    chance = random.Random(0)
    asked = [with_question(Progress(), CLASSIC, [], chance).question for _ in range(60)]
    # Over all first hands the median margin is about a third of the bet.
    assert statistics.median(margin(each.position(CLASSIC).odds()) for each in asked) < 0.2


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
    assert guest.post("/practice", {"move": "fold"}).status == 400
