"""Kills the server at random moments under play, and checks that nothing was lost or doubled.

Each table has one player at work, who never pauses for as long as a timer, so after a kill it
must be exactly as last acknowledged, or exactly one unacknowledged command further on.
"""

import random
import sys
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path

import websocket
from msgspec.structs import replace

from tests.support.forms import next_form
from tests.support.guests import Guest, table_of
from tests.support.server import Server
from web.rooms.actions import perform
from web.rooms.form import Form
from web.rooms.outside import Outside

TABLES = [
    {"preset": "classic"},
    {"preset": "one-chip"},
    {"preset": "casino"},
    {"preset": "party"},
    {"preset": "party", "party-decks": "6", "party-rounds": "5", "party-twists": "on"},
]


class Player(threading.Thread):
    """Plays every seat of one table as fast as it answers, working out what it must then hold."""

    def __init__(self, server, guests, seed):
        super().__init__()
        self.server, self.guests, self.chance = server, guests, random.Random(seed)
        self.known, self.in_flight = server.room(guests[0].code), None
        self.lines = dict(zip(self.known.people.members, map(Guest.connect, guests), strict=True))
        self.acknowledged, self.failure = 0, None

    def run(self):
        try:
            while True:
                self._play_one()
        except (OSError, websocket.WebSocketException):
            pass
        except Exception as error:
            self.failure = error

    def _play_one(self):
        name, fields = self._coming_or_going() or next_form(self.known, self.chance)
        self.in_flight = name, fields
        answer = self.lines[name].emit("command", fields)
        if answer.get("reason") != "TOO_FAST":
            assert answer == {}, answer
            self.known = self._check(self.server.room(self.known.code))
            self.acknowledged += 1
        self.in_flight = None

    def _coming_or_going(self):
        """Now and then in an open game, since those who have left are stored apart."""
        table = self.known.table
        if table.rules.match_rounds or table.is_in_play or self.chance.random() > 0.1:
            return None
        seat = self.chance.choice(table.seats.everyone[1:])
        return seat.name, {"command": "sit" if seat.has_left else "leave", "name": seat.name.text}

    def _check(self, stored):
        """The stored table is the known one with the command in flight applied once."""
        name, fields = self.in_flight
        # What was random is taken from the stored table: the shoe, and the order of the twists.
        chance = random.Random()
        chance.sample = lambda *_asked: stored.table.lineup.order
        outside = Outside(chance, lambda *_asked: replace(stored.table.round.shoe, drawn=0), None)
        form = Form(self.known.people[name].browser, fields, outside)
        assert stored.table == perform(self.known, form).table, "a move was lost or doubled"
        return stored

    def audit(self):
        """Whether the kill fell between a commit and its acknowledgement."""
        self.join()
        assert self.failure is None, self.failure
        stored = self.server.room(self.known.code)
        table = stored.table
        held = sum(table.chips_of(seat.name) + table.stake_of(seat.name) for seat in table.seats)
        assert held + table.dealer_profit == sum(seat.bankroll.bought_in for seat in table.seats)
        if table == self.known.table:
            return False
        assert self.in_flight, "an acknowledged move was lost"
        return bool(self._check(stored))


def moment_of(table):
    if table.twist:
        return f"tables killed in {table.twist}"
    return "tables killed in a finale" if table.is_last_round or table.game.result else None


def audit_season(server, code):
    """Every finished match has its places, once, and they agree with its rounds."""
    table = server.room(code).table
    finished = table.game.number if table.game.result else table.game.number - 1
    placed = server.sql("SELECT count(*), sum(profit) FROM places WHERE code = ?", code)
    last_round = table.rounds_played if table.game.result else table.game.first_round - 1
    query = "SELECT sum(profit) FROM results WHERE code = ? AND number <= ?"
    assert placed == [(3 * finished, *server.sql(query, code, last_round)[0])]
    return finished


def play_through_kills(server, kills, seed=0):
    chance, counts = random.Random(seed), Counter()
    tables = [table_of(server, 3, **fields) for fields in TABLES]
    for host, *_friends in tables:
        host.do("clock", to="off")
    for _ in range(kills):
        players = [Player(server, guests, chance.random()) for guests in tables]
        for player in players:
            player.start()
        time.sleep(chance.uniform(0.1, 0.6))  # The random moment.
        server.kill()
        server.start()
        counts["kills"] += 1
        counts["committed but not acknowledged"] += sum(player.audit() for player in players)
        counts.update(filter(None, (moment_of(player.known.table) for player in players)))
        counts["acknowledged moves"] += sum(player.acknowledged for player in players)
    counts["matches finished"] = sum(audit_season(server, guests[0].code) for guests in tables)
    return counts


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        for what, count in play_through_kills(server, int(sys.argv[1])).items():
            print(f"{what}: {count:,}")
    print("None lost, none applied twice, and every chip accounted for.")
