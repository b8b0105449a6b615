"""Tables with a history, played ahead through the real manager and store."""

import random
import time

from sqlalchemy import event

from blackjack_core import Phase
from tests.support.forms import next_form
from tests.support.managers import manager_on


def without_flushes(database):
    """Setting a scene need not wait for the disk."""
    setting = {"sqlite": "PRAGMA synchronous = OFF", "postgresql": "SET synchronous_commit = off"}

    def relax(connection, _record):
        connection.execute(setting[database.engine.dialect.name])
        connection.commit()

    database.engine.dispose()
    event.listen(database.engine, "connect", relax)
    return database


def play_ahead(database, code, rounds, names, seed=None):
    """Guests come and go in the last free seat until the table has seen so many names."""
    manager, chance = manager_on(database, time.time), random.Random(seed)
    manager.outside.random.seed(seed)
    room = manager.store.load(code)
    while room.table.rounds_played < rounds and room.table.phase is not Phase.FINISHED:
        guest = f"guest {len(room.people.members)}"
        has_guest = len(room.people.members) < names
        if has_guest:
            room = manager.act(code, guest, {"command": "sit", "name": guest})
        played = room.table.rounds_played
        while room.table.rounds_played == played:
            name, fields = next_form(room, chance)
            room = manager.act(code, room.people[name].browser, fields)
        if has_guest:
            room = manager.act(code, guest, {"command": "leave"})
    return room
