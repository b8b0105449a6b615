import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import requests

from blackjack_core.daily.recipe import layout_of
from tests.support.daily import DAY
from tests.support.daily_forms import NOON, DailyPlayer, by_the_chart, commands, standing
from tests.support.guests import Guest, table_of
from tests.support.server import Server
from web.runtime.limits import NEW_ATTEMPTS

HOUR = 3600
FOR_FRAMES = {"Accept": "application/json"}


@pytest.fixture(scope="module")
def _at_noon(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("daily"), stopped_at=NOON) as server:
        yield server


@pytest.fixture
def server(_at_noon):
    _at_noon.advance_to(NOON)
    return _at_noon


def cards(page, holder="[data-hand]"):
    return [card["data-card"] for card in page.select(f"{holder} [data-card]")]


def is_practice(cookie):
    return cookie.endswith("-practice")


def number(page, name):
    return int(page.select_one(f"[data-{name}]")[f"data-{name}"])


def words(page, selector):
    return " ".join(page.select_one(selector).get_text().split())


def test_it_is_one_tap_from_home_and_from_a_table_and_looking_stores_nothing(server):
    (host,) = table_of(server, 1)
    assert host.get("/").select('a[href="/daily"]')
    assert host.get().select('#menu a[href="/daily"]')
    page = host.get("/daily")
    assert (cards(page), cards(page, "[data-dealer]")) == (["KH", "4S"], ["5H", "back"])
    assert page.commands == {"hit", "stand", "double", "surrender"}
    assert not page.select("[data-score]")
    assert not server.sql("SELECT * FROM daily_attempts WHERE browser = ?", host.browser)


def test_a_slip_is_explained_beside_its_own_hand_until_next(server):
    ann = DailyPlayer(server)
    ann.play("surrender")
    page = ann.open()
    assert (cards(page), page.commands) == (["KH", "4S"], {"next"})
    assert "14 against 5. Your move: Surrender. The chart: Stand." in words(page, ".verdict")
    assert page.select_one("#squares [data-square=red]")["aria-label"] == "Hand 1: 0 points"
    assert not page.select("[data-hand][data-active]")
    assert not ann.play("next").select(".verdict")


def test_of_split_hands_only_the_one_in_play_is_active(server):
    ann = DailyPlayer(server)
    active = lambda page: [hand.has_attr("data-active") for hand in page.select("[data-hand]")]  # noqa: E731
    assert active(ann.play("stand", "next", "stand", "next")) == [True]
    assert active(ann.play("split")) == [True, False]
    assert active(ann.play("stand")) == [False, True]


def test_no_card_is_sent_before_it_is_dealt(server):
    ann, hand, drawn = DailyPlayer(server), 1, 0
    for command in commands(by_the_chart):
        sent = ann.guest.http.post(f"{server.url}/daily", ann.form(command), headers=FOR_FRAMES)
        hand += command == "next"
        if "stand" not in ann.open().commands:
            continue
        layout, drawn = layout_of(DAY, hand), len(cards(ann.page)) - 2
        dealt = set(map(str, (*layout.dealt[:3], *layout.player_draws[:drawn])))
        for text in (sent.text, str(ann.page)):
            assert set(re.findall(r'"([2-9TJQKA][SHDC])\\?"', text)) == dealt
    assert hand == 10


def test_the_chart_scores_a_thousand_and_the_text_to_share_gives_no_hand_away(server):
    ann = DailyPlayer(server)
    last = ann.play(*commands(by_the_chart))
    assert (last.commands, bool(cards(last))) == ({"next"}, True)
    page = ann.play("next")
    assert [number(page, name) for name in ("score", "streak", "best")] == [1000, 1, 1000]
    assert words(page, "[data-seconds-left]") == "New hands in 12 h 0 min"
    assert page.select_one("#share-text").get_text().splitlines() == [
        *("Blackjack’s daily ten, 2027-01-04", "1,000 / 1,000", "🟩" * 10),
        f"{server.url}/daily",
    ]
    assert not ann.open().commands


def test_the_review_explains_each_slip_and_a_worse_day_keeps_the_best(server):
    ann = DailyPlayer(server)
    ann.finish(by_the_chart)
    server.advance(24 * HOUR)
    ann.open()
    page = ann.finish(standing, DAY + timedelta(days=1))
    points = [int(each.get_text()) for each in page.select(".review .points")]
    assert (len(points), sum(points)) == (10, number(page, "score"))
    assert len(page.select(".review .slip")) == sum(each < 100 for each in points) > 0
    assert (number(page, "streak"), number(page, "best")) == (2, 1000)


def test_a_slip_can_be_drilled_from_the_review_and_comes_up_in_practice_by_itself(server):
    ann = DailyPlayer(server)
    page = ann.play("surrender", *list(commands(by_the_chart))[1:], "next")
    assert cards(ann.guest.get(page.select_one(".review .drill")["href"])) == ["KH", "4S"]

    def asked_afresh():
        ann.guest.http.cookies.set(next(filter(is_practice, ann.guest.http.cookies.keys())), None)
        return cards(ann.guest.get("/practice"))

    assert any(asked_afresh() == ["KH", "4S"] for _ in range(60))


def test_the_result_has_the_board_of_each_of_my_tables(server):
    host, _friend = table_of(server, 2)
    rows = DailyPlayer(server, host).finish(by_the_chart).select("[data-board-of]")
    assert [(row["data-board-of"], row["data-points"]) for row in rows] == [
        ("Ann", "1000"),
        ("Bo", ""),
    ]


def test_a_form_counts_once_however_often_it_is_sent(server):
    ann = DailyPlayer(server)
    for command in ("stand", "next", "hit"):
        form = ann.form(command)
        send = lambda _, form=form: ann.guest.post("/daily", form).status  # noqa: E731
        with ThreadPoolExecutor(4) as pool:
            assert set(pool.map(send, range(4))) == {200}
        ann.open()
    stored = server.sql("SELECT moves FROM daily_attempts WHERE browser = ?", ann.guest.browser)
    assert stored == [('[["stand"],["hit"]]',)]


@pytest.mark.parametrize("command", ["split", "insure", "next", "", "deal"])
def test_a_command_that_is_not_offered_is_refused_and_changes_nothing(server, command):
    ann = DailyPlayer(server)
    page = ann.guest.post("/daily", ann.form("hit") | {"command": command})
    assert (page.status in (400, 422), bool(page.problem), cards(page)) == (
        True,
        True,
        ["KH", "4S"],
    )
    assert not server.sql("SELECT * FROM daily_attempts WHERE browser = ?", ann.guest.browser)


def test_a_browser_that_keeps_no_cookie_is_told_why_it_cannot_play(server):
    form = DailyPlayer(server).form("stand")
    with requests.Session() as http:
        http.trust_env = False
        assert "needs a cookie" in http.post(f"{server.url}/daily", form).text


def test_an_attempt_survives_a_restart_and_is_finished_after_midnight(server):
    ann, sent = DailyPlayer(server), list(commands(by_the_chart))
    before = cards(ann.play(*sent[:5]))
    server.advance(13 * HOUR)
    server.restart()
    assert cards(ann.open()) == before
    page = ann.play(*sent[5:], "next")
    assert (number(page, "score"), number(page, "streak")) == (1000, 1)
    assert "2027-01-04" in words(page, "#share-text")
    assert "Hand 1 of 10 Today’s ten" in words(
        ann.open(page.select_one("#play-today")["href"]), ".bar"
    )


def test_yesterdays_can_be_skipped_and_closes_once_todays_is_begun(server):
    ann = DailyPlayer(server)
    ann.play("stand")
    old_form = ann.form("next")
    server.advance(13 * HOUR)
    ann.open(ann.open().select_one("#skip-day")["href"])
    todays = cards(ann.play("stand"))
    assert cards(ann.guest.post("/daily", old_form)) == todays != ["KH", "4S"]


@pytest.mark.parametrize(("minutes", "counts"), [(9, True), (11, False)])
def test_a_first_move_just_after_midnight_is_for_the_cards_on_screen(server, minutes, counts):
    ann = DailyPlayer(server)
    server.advance(12 * HOUR + minutes * 60)
    page = ann.play("stand")
    assert (cards(page) == ["KH", "4S"], "next" in page.commands) == (counts, counts)


def test_one_address_can_begin_only_so_many_attempts(own_server):
    ann = DailyPlayer(own_server)
    form = ann.form("stand")
    ann.play("stand")

    def begin():
        (guest := Guest(own_server)).http.head(f"{own_server.url}/daily")
        return guest.post("/daily", form, allow_redirects=False).status

    assert [begin() for _ in range(NEW_ATTEMPTS.most)][-2:] == [303, 429]
    assert "stand" in ann.play("next").commands
