"""Who is on a table's board, and what becomes of a result when a seat changes browser."""

from contextlib import closing
from datetime import timedelta

import pytest
from sqlalchemy import select

from blackjack_core import CLASSIC, Move, Name
from blackjack_core.daily import Attempt, monday_of
from tests.support.daily import DAY, played, store_attempt
from tests.support.daily_forms import NOON
from tests.support.managers import manager_on
from web.history.board import board_of
from web.http.seat_links import SeatLink
from web.rooms.attendance import with_roll_call
from web.store.boards import BoardStore
from web.store.daily import DailyStore
from web.store.opening import open_postgresql, open_sqlite
from web.store.schema import kept_results

TUESDAY = DAY + timedelta(days=1)


class Friends:
    """Ann's table, with Bo and Cy. A browser is known by a word."""

    def __init__(self, database):
        self.database, self.manager = database, manager_on(database)
        self.daily = DailyStore(database)
        self.code = self.manager.create("ann", Name("Ann"), CLASSIC).code
        self.do("bo", "sit", name="Bo")
        self.do("cy", "sit", name="Cy")

    def do(self, browser, command, **fields):
        return self.manager.act(self.code, browser, {"command": command, **fields})

    def play(self, browser, red=0, day=DAY, hands=10):
        """Each of the first few hands is surrendered, which costs all of its points."""
        slips = dict.fromkeys(range(1, red + 1), Move.SURRENDER)
        store_attempt(self.daily, browser, played(day, hands, slips))

    def link(self, name, browser, is_from_operator=False):
        link = SeatLink(Name(name), is_from_operator)
        self.manager.change(self.code, lambda room: link.use(room, browser))

    def ask(self, name, browser, approver):
        self.manager.change(self.code, lambda room: with_roll_call(room, {"ann"}))
        room = self.do(browser, "claim", name=name)
        self.do(approver, "approve", claim=str(room.door.request_by(browser).number))

    def board(self, day=DAY):
        room = self.manager.store.load(self.code)
        return board_of(
            room, BoardStore(self.database).entries(room, monday_of(day), day), day, "ann"
        )

    def scores(self, day=DAY):
        return {row.name.text: row.score for row in self.board(day).day if row.place}

    def tables_of(self, browser):
        return [room.code for room in self.manager.store.rooms_knowing(browser)]


@pytest.fixture(params=["sqlite", "postgresql"])
def friends(request, tmp_path):
    if request.param == "sqlite":
        database = open_sqlite(tmp_path)
    else:
        database = open_postgresql(request.getfixturevalue("postgresql").new_database())
    with closing(database):
        yield Friends(database)


def test_the_day_and_the_week_fill_in_as_people_play(friends):
    friends.do("di", "sit", name="Di")
    friends.do("ann", "add-bot")
    for browser, red in {"ann": 1, "bo": 0, "cy": 1, "stranger": 0}.items():
        friends.play(browser, red)
    friends.play("bo", day=DAY - timedelta(days=1))
    friends.play("cy", day=TUESDAY)
    friends.play("di", day=TUESDAY, hands=4)
    assert [(row.place, row.name.text, row.score) for row in friends.board().day] == [
        (1, "Bo", 1000),
        (2, "Ann", 900),
        (2, "Cy", 900),
        (None, "Di", None),
    ]
    board = friends.board(TUESDAY)
    assert [(row.name.text, row.at_hand) for row in board.day[:2]] == [("Cy", None), ("Di", 4)]
    assert [(row.name.text, row.score, row.days_finished) for row in board.week] == [
        ("Cy", 1900, 2),
        ("Bo", 1000, 1),
        ("Ann", 900, 1),
        ("Di", None, 0),
    ]


def test_someone_who_left_is_listed_once_they_play_and_someone_removed_never(friends):
    friends.do("bo", "leave")
    friends.do("ann", "remove", player="Cy")
    friends.play("cy")
    assert [row.name.text for row in friends.board().day] == ["Ann"]
    friends.play("bo")
    assert friends.scores() == {"Bo": 1000}
    assert [friends.tables_of(each) for each in ("bo", "cy")] == [[friends.code], []]
    assert not list(friends.manager.store.rooms_of("bo"))


@pytest.mark.parametrize("way", ["link", "own approval", "operator"])
def test_my_attempts_streak_and_best_come_with_me_to_a_new_browser(friends, way):
    friends.play("bo", red=1)
    friends.play("bo", day=TUESDAY, hands=3)
    friends.play("laptop", red=2, day=DAY - timedelta(days=1))
    if way == "own approval":
        friends.ask("Bo", "laptop", approver="bo")
    else:
        friends.link("Bo", "laptop", is_from_operator=way == "operator")
    assert friends.scores() == {"Bo": 900}
    assert friends.daily.attempts_of("laptop", DAY) == friends.daily.attempts_of("bo", DAY) != []
    record = friends.daily.record_of("laptop")
    assert (record.streak_on(DAY), record.best) == (2, 900)


@pytest.mark.parametrize("hands", [8, 10])
def test_a_day_played_on_in_another_browser_comes_back_as_far_as_it_got(friends, hands):
    friends.play("bo", hands=3)
    friends.link("Bo", "laptop")
    further = played(hands=hands)
    score = 1000 if further.is_finished else None
    assert friends.daily.save("laptop", played(hands=3), further, score, now=0)
    friends.link("Bo", "bo")
    assert friends.daily.attempts_of("bo", DAY) == [further]


def test_a_new_browsers_own_attempt_is_kept_if_it_is_further_on(friends):
    friends.play("bo", hands=3)
    friends.play("laptop", red=1, hands=4)
    own = friends.daily.attempts_of("laptop", DAY)
    friends.link("Bo", "laptop")
    assert friends.daily.attempts_of("laptop", DAY) == own


def test_a_table_whose_people_play_the_daily_ten_is_not_idle(friends):
    store, day = friends.manager.store, 24 * 60 * 60
    other = friends.manager.create("di", Name("Di"), CLASSIC).code
    friends.play("stranger")
    assert store.idle_since(NOON - day).keys() == {friends.code, other}
    friends.play("bo")
    friends.daily.delete_idle(NOON)  # An attempt is gone long before a table is idle.
    assert list(store.idle_since(NOON - day)) == [other]
    assert store.delete_if_idle(other, NOON - day)
    assert not store.delete_if_idle(friends.code, NOON - day)
    assert list(store.idle_since(NOON + day)) == [friends.code]
    assert friends.daily.save("cy", Attempt(TUESDAY), played(TUESDAY, 1), None, now=NOON + day)
    assert not store.idle_since(NOON + day)
    assert store.delete_if_idle(friends.code, NOON + day + 1)


def test_a_new_browsers_own_attempt_is_kept_but_replaces_no_result(friends):
    friends.play("bo", red=2)
    friends.play("laptop")
    friends.play("laptop", day=TUESDAY)
    friends.link("Bo", "laptop")
    friends.link("Bo", "tablet")
    assert (friends.scores(), friends.scores(TUESDAY)) == ({"Bo": 800}, {"Bo": 1000})
    assert friends.daily.attempts_of("laptop", DAY) == [played(TUESDAY), played(DAY)]


def test_a_takeover_leaves_the_result_on_the_board_and_takes_nothing_from_the_old_browser(friends):
    friends.play("bo", red=1)
    friends.ask("Bo", "new", approver="ann")
    assert friends.daily.attempts_of("new", DAY) == []
    assert [friends.daily.record_of(each).best for each in ("bo", "new")] == [900, 0]
    friends.play("new")
    assert friends.scores() == {"Bo": 900}


@pytest.mark.parametrize("way", ["take back", "operator"])
def test_undoing_a_takeover_drops_all_that_was_played_under_it(friends, way):
    friends.play("bo", red=1)
    friends.ask("Bo", "new", approver="ann")
    friends.play("new", red=3, day=TUESDAY)
    friends.link("Bo", "newer")
    if way == "operator":
        friends.link("Bo", "bo", is_from_operator=True)
    else:
        friends.do("bo", "take-back")
    assert (friends.scores(), friends.scores(TUESDAY)) == ({"Bo": 900}, {})
    friends.play("bo", day=TUESDAY)
    assert friends.scores(TUESDAY) == {"Bo": 1000}


def test_a_result_follows_a_mended_name_and_is_not_left_for_the_next_to_use_the_old(friends):
    friends.play("bo")
    friends.ask("Bo", "new", approver="ann")
    friends.link("Bo", "new", is_from_operator=True)  # Now it cannot be taken back.
    friends.do("new", "leave")
    friends.do("new", "sit", name="Bob")
    friends.do("other", "sit", name="Bo")
    assert friends.scores() == {"Bob": 1000}
    friends.do("new", "leave")
    friends.link("Cy", "new")
    friends.do("another", "sit", name="Bob")
    assert friends.scores() == {}


def test_kept_results_go_with_age_and_with_their_table(friends):
    later = DAY + timedelta(days=14)
    friends.play("bo")
    friends.link("Bo", "laptop")
    friends.play("cy", day=later)
    friends.link("Cy", "tablet")
    assert friends.database.rows(select(kept_results.c.day)) == [(later,)]
    assert friends.manager.store.delete_if_idle(friends.code, since=NOON * 2)
    assert not friends.database.rows(select(kept_results))
