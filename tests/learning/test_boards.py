"""A table's board as a page: who may see it, and what it keeps back until they have played."""

from contextlib import closing
from datetime import timedelta
from urllib.parse import urlsplit

import pytest

from blackjack_core import Move
from tests.support.daily import DAY, played, store_attempt
from tests.support.daily_forms import NOON, DailyPlayer, by_the_chart, commands, standing
from tests.support.guests import Guest, table_of
from tests.support.server import Server
from web.store.daily import DailyStore
from web.store.opening import open_sqlite


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), stopped_at=NOON) as server:
        yield server


def finish(guest, attempt):
    with closing(open_sqlite(guest.server.data_dir)) as database:
        store_attempt(DailyStore(database), guest.browser, attempt)


def rows(page, which="day"):
    return [" ".join(row.text.split()) for row in page.select(f"[data-board={which}] li")]


def test_what_friends_did_is_shown_only_once_i_have_finished(server):
    ann, bo, cy = table_of(server, 3)
    board = ann.get().select_one("#menu a[href$=board]")["href"]
    finish(bo, played(slips={10: Move.HIT}))
    finish(cy, played(hands=9))
    for unfinished in (ann, cy):
        page = unfinished.get(board)
        assert rows(page) == ["1 Bo 989", "Cy on hand 9", "Ann not yet"]
        assert not page.select("[data-card], [data-compared]")
        assert "Hit" not in page.text
    finish(ann, played())
    page = ann.get(board)
    assert rows(page, "week") == ["1 Ann 1 day 1,000", "2 Bo 1 day 989", "Cy not yet"]
    said = [" ".join(hand.text.split()) for hand in page.select("[data-compared]")]
    assert said[0] == "Hand 1: 14 against 5 100 Stand Ann, Bo, Cy"
    assert said[9] == "Hand 10: 13 against 2 100 Stand Ann 89 Hit, Stand Bo"


def test_my_worst_slip_says_what_a_friend_did_at_that_very_decision(server):
    ann, bo, cy, di = table_of(server, 4)

    def said(guest):
        return guest.get("/daily").select_one("#friends-move").text.strip()

    # Hand 3 is a pair of sixes. Ann splits them, as the chart says, and then stands on soft 17.
    def standing_after_the_split(attempt):
        is_slip = attempt.hand.number == 3 and attempt.hand.moves
        return Move.STAND if is_slip else by_the_chart(attempt)

    DailyPlayer(server, ann).finish(standing_after_the_split)
    finish(bo, played(slips={3: Move.STAND}))
    finish(table_of(server, 1)[0], played())
    assert said(ann) == ""
    DailyPlayer(server, cy).finish(standing_after_the_split)
    assert said(ann) == "Cy stood."
    finish(di, played(hands=3))
    assert (said(ann), said(bo)) == ("Di doubled.", "Ann split.")


def test_yesterday_can_be_seen_but_no_other_day(server):
    ann, bo = table_of(server, 2)
    finish(bo, played(sunday := DAY - timedelta(days=1)))
    finish(ann, played())
    page = ann.get(f"{ann.path}/board/{sunday}")
    assert rows(page, "week") == ["1 Bo 1 day 1,000", "Ann not yet"]
    assert not page.select("[data-compared]")
    others = (DAY + timedelta(days=1), DAY - timedelta(days=2), "soon")
    assert {ann.get(f"{ann.path}/board/{day}").status for day in others} == {404}


def test_nobody_outside_the_table_sees_its_board(server):
    ann, bo, cy = table_of(server, 3)
    finish(bo, played(slips={10: Move.HIT}))
    ann.do("remove", player="Cy")
    watcher = Guest(server, ann.code)
    watcher.get()
    finish(watcher, played())
    for outsider in (Guest(server, ann.code), watcher, cy):
        page = outsider.get(f"{ann.path}/board")
        assert (page.status, page.select("[data-board]")) == (403, [])
    assert ann.get(f"/w/{server.room(ann.code).watch_key}/1/board").status == 404


def test_a_day_begun_on_a_phone_is_finished_on_a_laptop_and_keeps_its_place(server):
    ann, phone = table_of(server, 2)
    to_play = list(commands(standing))
    DailyPlayer(server, phone).play(*to_play[:6])
    link = phone.get(f"{phone.path}/continue").select_one("input[readonly]")["value"]
    laptop = Guest(server, ann.code)
    laptop.post(urlsplit(link).path, {})
    assert rows(ann.get(f"{ann.path}/board")) == ["Bo on hand 4", "Ann not yet"]
    result = DailyPlayer(server, laptop).play(*to_play[6:], "next")
    assert rows(result) == ["1 Bo 463", "Ann not yet"]
    assert laptop.get(result.select_one(".board-in-brief a")["href"]).select("[data-compared]")
    assert phone.get(f"{ann.path}/board").status == 403
