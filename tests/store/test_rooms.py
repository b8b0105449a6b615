"""The store, on both databases."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from msgspec.structs import replace
from sqlalchemy import func, select

from blackjack_core import CASINO, Move, Name, Stakes
from tests.bench.staging import play_ahead
from tests.support.forms import next_form
from tests.support.managers import manager_on
from tests.support.refusals import refused
from web.history.games import Grade, Mistake
from web.history.recap import Result, grades_of, story_of
from web.store import codec
from web.store.grades import GradeStore
from web.store.history import History
from web.store.opening import open_postgresql, open_sqlite
from web.store.rooms import RoomStore
from web.store.schema import metadata, rooms, unseated
from web.text.reasons import WebReason


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    if request.param == "sqlite":
        database = open_sqlite(tmp_path)
    else:
        database = open_postgresql(request.getfixturevalue("postgresql").new_database())
    with closing(database):
        yield database


def rooms_through(manager, rounds):
    """Every state of a table with the largest bankrolls there are."""
    rules = replace(CASINO, stakes=Stakes(100_000_000, None, 1_000_000_000))
    room, chance = manager.create("ann", Name("Ann"), rules), random.Random(2)
    yield manager.act(room.code, "bo", {"command": "sit", "name": "보"})
    yield manager.act(room.code, "cy", {"command": "claim", "name": "보"})
    room = manager.act(room.code, "bo", {"command": "say", "text": "안녕 👋"})
    while room.table.rounds_played < rounds:
        name, fields = next_form(room, chance)
        room = manager.act(room.code, room.people[name].browser, fields)
        yield room


def test_the_migrations_arrive_at_the_schema(database):
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_every_state_of_a_room_comes_back_whole(database):
    for room in rooms_through(manager_on(database), 30):
        assert RoomStore(database).load(room.code) == room


def stored_texts(database):
    return database.rows(select(rooms.c.snapshot, unseated.c.people).outerjoin(unseated))[0]


def test_those_who_left_are_kept_out_of_what_a_move_writes_and_come_back_whole(database):
    here, there = manager_on(database), manager_on(database)
    code = here.create("ann", Name("Ann"), CASINO).code
    for guest in ("Bo", "Cy", "Di"):
        here.act(code, guest, {"command": "sit", "name": guest})
    before = play_ahead(database, code, rounds=3, names=6, seed=1)
    there.act(code, "Cy", {"command": "leave"})
    _snapshot, others = stored_texts(database)
    play_ahead(database, code, rounds=5, names=6, seed=2)
    snapshot, later = stored_texts(database)
    assert later == others
    assert [text.count('"browser":"Cy"') for text in (snapshot, others)] == [0, 1]
    assert [text.count('"browser":"Bo"') for text in (snapshot, others)] == [1, 0]
    seats = here.act(code, "Cy", {"command": "sit", "name": "Cy"}).table.seats
    assert list(seats.by_name) == list(before.table.seats.by_name)
    assert seats[Name("Cy")] == before.table.seats[Name("Cy")]
    assert there.store.load(code) == here.store.load(code) == RoomStore(database).load(code)


def test_a_table_whose_people_are_all_seated_again_is_one_row(database):
    manager = manager_on(database)
    code = manager.create("ann", Name("Ann"), CASINO).code
    for command, has_second_row in (("sit", False), ("leave", True), ("sit", False)):
        room = manager.act(code, "bo", {"command": command, "name": "Bo"})
        assert bool(stored_texts(database)[1]) == has_second_row
        assert RoomStore(database).load(code) == room


def test_a_name_that_is_respelt_after_leaving_is_stored_in_its_new_spelling(database):
    manager = manager_on(database)
    code = manager.create("ann", Name("Ann"), CASINO).code
    manager.act(code, "bo", {"command": "sit", "name": "Bo"})
    manager.act(code, "bo", {"command": "leave"})
    manager.change(code, lambda room: room.with_member(Name("Bo"), browser=None))
    manager.act(code, "other", {"command": "sit", "name": "BO"})
    room = RoomStore(database).load(code)
    assert [*map(str, (*room.people.members, *room.table.seats.taken))] == ["Ann", "BO"] * 2


def test_a_snapshot_from_before_a_field_was_added_opens_with_its_default(tmp_path):
    room = manager_on(open_sqlite(tmp_path)).create("ann", Name("Ann"), CASINO)
    older = codec.encode(room).replace(',"hints":true', "").replace(',"is_idle":false', "")
    assert ("hints" in older, "is_idle" in older, codec.decode(older)) == (False, False, room)


def test_changes_from_two_processes_at_once_all_count(database):
    managers = [manager_on(database) for _ in "ab"]
    code = managers[0].create("ann", Name("Ann"), CASINO).code

    def chat(manager):
        for _ in range(10):
            manager.act(code, "ann", {"command": "say", "text": "hi"})

    with ThreadPoolExecutor() as pool:
        list(pool.map(chat, managers))
    room = RoomStore(database).load(code)
    assert (len(room.chat.lines), room.version) == (20, 21)


def test_a_room_that_is_locked_elsewhere_is_refused_before_anything_is_decided(database):
    manager = manager_on(database)
    code = manager.create("ann", Name("Ann"), CASINO).code
    with database.writing() as other:
        other.exec_driver_sql("UPDATE rooms SET version = version")
        with refused(WebReason.STORE_LOCKED):
            manager.change(code, lambda _room: pytest.fail("a move was tried for free"))


def test_deadlines_seats_and_watch_keys_are_found_without_reading_rooms(database):
    manager = manager_on(database)
    room = next(room for room in rooms_through(manager, 5) if room.table.waiting_for)
    store = manager.store
    assert (store.due(114), store.due(115)) == ({}, {room.code: 115})
    assert (store.timed_in_the_future(100), store.timed_in_the_future(99)) == ([], [room.code])
    assert [[each.code for each in store.rooms_of(who)] for who in ("bo", "cy")] == [
        [room.code],
        [],
    ]
    assert store.load_by_watch_key(room.watch_key) == room
    with refused(WebReason.NO_SUCH_RECORD):
        store.load_by_watch_key("\x00")


def test_history_adds_up_to_the_standings_and_is_graded_once(database):
    *_earlier, room = rooms_through(manager_on(database), 10)
    history = History(database)
    grades, code, numbers = GradeStore(database), room.code, range(1, 11)
    for number in [*grades.ungraded(code, numbers, limit=4)] * 2:
        mistake = Mistake(number, "TS 6H", "TD", Move.STAND, Move.HIT, cost=number)
        grades.save(code, {number: {"Ann": Grade(-1.5, 2, [mistake])}})
    (game,) = history.games(room)
    results = [*map(Result._make, history.results(room.code, game, *Result._fields))]
    story = story_of(results, is_match=False)
    assert story.records == {seat.name.text: seat.record for seat in room.table.seats}
    anns = grades_of(results)["Ann"]
    assert (anns.expected, anns.accuracy) == (-6, 50)
    assert len(grades.ungraded(code, numbers, limit=99)) == 6
    assert [each.cost for each in grades.costliest(code, "Ann", numbers, 5)] == [10, 9, 8, 7]


def test_deleting_a_room_leaves_nothing_of_it(database):
    manager = manager_on(database)
    *_earlier, room = rooms_through(manager, 2)
    manager.act(room.code, "bo", {"command": "leave"})
    manager.act(room.code, "ann", {"command": "delete"})
    with refused(WebReason.NO_SUCH_TABLE):
        manager.store.load(room.code)
    with database.reading() as connection:
        counts = {
            table.name: connection.scalar(select(func.count()).select_from(table))
            for table in metadata.sorted_tables
        }
    assert [name for name, count in counts.items() if count] == ["keys"]
