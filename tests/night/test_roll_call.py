from sqlalchemy import event

from blackjack_core import CLASSIC, Name, Shoe
from web.live.screens import Screens
from web.rooms.timing import with_roll_call
from web.runtime.manager import RoomManager
from web.runtime.presence import LocalPresence
from web.runtime.roll_call import RollCall
from web.store.database import open_sqlite
from web.store.rooms import RoomStore


def test_tables_that_another_process_emptied_or_deleted_are_forgotten(tmp_path):
    engine, now, queries = open_sqlite(tmp_path), [0.0], []
    here, there = (RoomManager(RoomStore(engine), Shoe.shuffled, lambda: now[0]) for _ in "ab")
    roll_call = RollCall(here, Screens(), LocalPresence())
    here.listeners.append(roll_call.follow)
    emptied, deleted = (here.create("ann", Name("Ann"), CLASSIC) for _ in "ab")
    for room in (emptied, deleted):
        roll_call.saw(room, "ann")
    there.change(emptied.code, lambda room, moment: with_roll_call(room, (), moment))
    there.store.delete(deleted.code)
    event.listen(engine, "before_cursor_execute", lambda *query: queries.append(query))
    for _ in range(5):
        now[0] += 60
        roll_call.call()
    assert len(queries) == 2
