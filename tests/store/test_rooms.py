"""The store, on both databases."""

import random
from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import func, select

from blackjack_core import CASINO, Name, Stakes
from tests.support.refusals import refused
from tests.tools.kills import next_command
from web.history.grading import Grade
from web.runtime.manager import RoomManager
from web.store.database import open_postgresql, open_sqlite
from web.store.history import History
from web.store.rooms import RoomStore
from web.store.schema import metadata
from web.text.reasons import WebReason


@pytest.fixture(params=["sqlite", "postgresql"])
def engine(request, tmp_path):
    if request.param == "sqlite":
        engine = open_sqlite(tmp_path)
    else:
        engine = open_postgresql(request.getfixturevalue("postgresql").new_database())
    yield engine
    engine.dispose()


def manager_on(engine):
    chance = random.Random(1)
    return RoomManager(
        RoomStore(engine), lambda shoe, _: shoe.shuffled(chance.shuffle), lambda: 100.0
    )


def rooms_through(manager, rounds):
    """Every state of a table with the largest bankrolls there are."""
    rules = replace(CASINO, stakes=Stakes(100_000_000, None, 1_000_000_000))
    room, chance = manager.create("ann", Name("Ann"), rules), random.Random(2)
    yield manager.act(room.code, "bo", {"command": "sit", "name": "보"})
    yield manager.act(room.code, "cy", {"command": "claim", "name": "보"})
    room = manager.act(room.code, "bo", {"command": "say", "text": "안녕 👋"})
    while room.rounds_settled < rounds:
        name, fields = next_command(room, chance)
        room = manager.act(
            room.code, room.members[name].browser, fields | {"decision": str(room.decision)}
        )
        yield room


def test_the_migrations_arrive_at_the_schema(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_every_state_of_a_room_comes_back_whole(engine):
    for room in rooms_through(manager_on(engine), 30):
        assert RoomStore(engine).load(room.code) == room


def test_whoever_loses_a_race_decides_again(engine):
    first, second, seen = manager_on(engine), manager_on(engine), []
    code = first.create("ann", Name("Ann"), CASINO).code

    def lock_slowly(room, _now):
        if not seen:
            second.act(code, "bo", {"command": "sit", "name": "Bo"})
        seen.append(len(room.members))
        return room.with_options(locked=True)

    room = first.change(code, lock_slowly)
    assert (seen, len(room.members), room.options.locked, room.version) == ([1, 2], 2, True, 3)


def test_deadlines_and_seats_are_found_without_reading_rooms(engine):
    manager = manager_on(engine)
    room = next(room for room in rooms_through(manager, 5) if room.deadline)
    assert (manager.store.due(129), manager.store.due(130)) == ([], [room.code])
    assert (manager.store.seating("bo"), manager.store.seating("cy")) == ([room.code], [])


def test_history_adds_up_to_the_standings_and_is_graded_once(engine):
    *_earlier, room = rooms_through(manager_on(engine), 10)
    history = History(engine)
    history.save_grades({key: {"Ann": Grade(-1.5, 2.0, 2, 1)} for key in history.ungraded(4)})
    totals = {each.name: each for each in history.totals(room)}
    assert {name: each.profit for name, each in totals.items()} == {
        seat.name.text: seat.bankroll.profit for seat in room.table.seats
    }
    assert (totals["Ann"].expected, totals["Ann"].accuracy, len(history.ungraded(99))) == (
        -6,
        50,
        6,
    )


def test_deleting_a_room_leaves_nothing_of_it(engine):
    manager = manager_on(engine)
    *_earlier, room = rooms_through(manager, 2)
    manager.store.delete(room.code)
    with refused(WebReason.NO_SUCH_TABLE):
        manager.store.load(room.code)
    with engine.connect() as connection:
        left = [
            t.name
            for t in metadata.sorted_tables
            if connection.scalar(select(func.count()).select_from(t))
        ]
    assert left == ["keys"]
