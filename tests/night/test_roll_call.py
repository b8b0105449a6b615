from unittest.mock import patch

from blackjack_core import CLASSIC, Name
from tests.support.managers import manager_on
from web.rooms.attendance import with_roll_call
from web.runtime.presence import LocalPresence
from web.runtime.roll_call import RollCall
from web.store.opening import open_sqlite


def test_tables_that_another_process_emptied_or_deleted_are_forgotten(tmp_path):
    database, now = open_sqlite(tmp_path), [0.0]
    here, there = (manager_on(database, lambda: now[0]) for _ in "ab")
    roll_call = RollCall(here, dict, LocalPresence())
    here.listeners.append(roll_call.follow)
    emptied, deleted = (here.create("ann", Name("Ann"), CLASSIC) for _ in "ab")
    for room in (emptied, deleted):
        roll_call.saw(room, "ann")
    there.change(emptied.code, lambda room: with_roll_call(room, here=()))
    there.change(deleted.code, lambda _room: None)
    with patch.object(database, "writing", wraps=database.writing) as writing:
        for _ in range(5):
            now[0] += 60
            roll_call.call()
    assert writing.call_count == 2
