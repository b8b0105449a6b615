"""Every feature through each way in, at a small table and a huge one, on both databases.

The cards and moves are random afresh at each run. Each time is a median, and each hold-up the
longest seen, in milliseconds.
"""

import asyncio
import random
import statistics
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from datetime import UTC, datetime

from rich.table import Table as Grid

from blackjack_core import PARTY, Phase
from tests.bench.staging import play_ahead, without_flushes
from tests.support.daemons import PostgreSQL, Redis
from tests.support.daily_forms import DailyPlayer, by_the_chart, commands
from tests.support.forms import next_form
from tests.support.guests import table_of
from tests.support.server import Server
from tests.support.waiting import until
from web.store.opening import open_postgresql, open_sqlite
from web.store.rooms import RoomStore

# Rounds and names. An evening is some 50 rounds, and a season of them some 500.
SIZES = {"small": (15, 6), "huge": (5_000, 200)}
PAGES = (
    *("", "/tv", "/rules", "/chart", "/practice", "/learn/1/h", "/recap", "/season", "/rounds"),
    *("/rounds/9", "/rounds/9.json", "/rounds.json", "/ledger.csv", "/board"),
)
ASIDES = {"say": {"text": "hello"}, "react": {"reaction": "nice"}, "counting": {"to": "show"}}
REPEATS = 5
# The two tables take turns at socket play, to meet the machine's same moods.
TURNS = 4


class Timings:
    """How long each thing takes, and the longest that a page at another table waits meanwhile."""

    def __init__(self, bystander):
        self.took, self.held = defaultdict(list), defaultdict(list)
        self._bystander = bystander

    @contextmanager
    def of(self, what):
        started = time.perf_counter()
        yield
        self.took[what].append(1000 * (time.perf_counter() - started))

    @contextmanager
    def watched(self, what):
        line, waits, is_done = self._bystander.connect(), [0], threading.Event()

        def tap():
            while not is_done.wait(0.002):
                started = time.perf_counter()
                line.catch_up()
                waits.append(1000 * (time.perf_counter() - started))

        with ThreadPoolExecutor(1) as pool:
            tapping = pool.submit(tap)
            try:
                with self.of(what):
                    yield
            finally:
                is_done.set()
            tapping.result()
        line.close()
        self.held[what].append(max(waits))

    def cell(self, what):
        held = f" ({max(self.held[what]):.0f})" if what in self.held else ""
        return f"{statistics.median(self.took[what]):.1f}{held}" if what in self.took else ""


def fetch(timings, guest, what, path):
    with timings.watched(what):
        guest.http.get(guest.server.url + path, timeout=60).raise_for_status()


def play(timings, guests, way, send):
    """Five rounds, and what else a player can send."""
    server, host, chance = guests[0].server, guests[0], random.Random()
    by_browser, first = {each.browser: each for each in guests}, server.room(host.code)
    while (
        room := server.room(host.code)
    ).table.rounds_played < first.table.rounds_played + REPEATS:
        name, fields = next_form(room, chance)
        guest, kind = by_browser[room.people[name].browser], fields["command"]
        if room.table.phase is Phase.PLAYING and way == "form":
            fetch(timings, guest, "page /hint", f"{host.path}/hint")
        started = time.perf_counter()
        send(guest, fields)
        took = 1000 * (time.perf_counter() - started)
        if room.table.is_in_play:
            kind = "move" if server.room(host.code).table.is_in_play else "last move"
        timings.took[f"{way} {kind}"].append(took)
        if guest is host and room.table.is_in_play and way == "form":
            fetch(timings, guest, "page /coach", f"{host.path}/coach")
    for command, fields in [*ASIDES.items()] * REPEATS:
        with timings.of(f"{way} {command}"):
            send(host, {"command": command, **fields})


def by_socket(timings, guests):
    lines = {guest: guest.connect() for guest in guests}

    def send(guest, fields):
        assert lines[guest].emit("command", fields) == {}

    play(timings, guests, "socket", send)
    for line in lines.values():
        line.close()


def by_form(timings, guests):
    def send(guest, fields):
        guest.http.post(guest.server.url + guest.path, fields).raise_for_status()

    play(timings, guests, "form", send)


def stage(server, database, rounds, names):
    guests, (bystander,) = table_of(server, 6, preset="casino"), table_of(server, 1)
    guests[0].act("clock", to="off")
    guests[0].act("coach", to="on")
    play_ahead(database, guests[0].code, rounds, names)
    return Timings(bystander), guests


def open_a_partys_recap(timings, server, database):
    """The worker has not started, and the last round takes as long as people would."""
    guests = table_of(server, 12, preset="party")
    host, chance = guests[0], random.Random()
    by_browser = {each.browser: each for each in guests}
    host.act("clock", to="off")
    play_ahead(database, host.code, PARTY.match_rounds - 1, names=0)
    while (room := server.room(host.code)).table.phase is not Phase.FINISHED:
        name, fields = next_form(room, chance)
        by_browser[room.people[name].browser].http.post(server.url + host.path, fields)
        time.sleep(0.2)
    with timings.watched("page /recap of a Party, first"):
        page = host.http.get(f"{server.url}{host.path}/recap").text
    assert "data-grading" not in page


def measure(server, database):
    server.room = RoomStore(database).load
    tables = {size: stage(server, database, *counts) for size, counts in SIZES.items()}
    open_a_partys_recap(tables["small"][0], server, database)
    for _ in range(TURNS):
        for timings, guests in tables.values():
            by_socket(timings, guests)
    for size, (timings, guests) in tables.items():
        by_form(timings, guests)
        play_the_daily_ten(timings, guests[0])
        by_page(timings, guests[0], is_huge=size == "huge")
        yield size, timings


def play_the_daily_ten(timings, guest):
    player = DailyPlayer(guest.server, guest)
    for command in (*commands(by_the_chart, datetime.now(UTC).date()), "next"):
        with timings.of("a move of the daily ten, by plain form"):
            player.play(command)
    fetch(timings, guest, "page /daily, finished", "/daily")


def by_page(timings, host, is_huge):
    with timings.watched("grading it all, once"):
        recap = f"{host.server.url}{host.path}/recap"
        until(lambda: time.sleep(0.5) or "data-grading" not in host.http.get(recap).text, 900)
    for page in PAGES * REPEATS:
        fetch(timings, host, f"page {page or 'of the table'}", host.path + page)
    for _ in range(REPEATS):
        fetch(timings, host, "page of home", "/")
    host.act("new-game")
    for page in ("/share", "/result.png"):
        fetch(timings, host, f"page {page}, once", host.path + page)
    new_rules = f"decks=8&split=on&double=on&max-hands={3 if is_huge else 2}"
    fetch(timings, host, "page /edge, once", f"/edge?{new_rules}")


def measure_all(folder):
    with PostgreSQL() as postgresql, Redis() as bus:
        url = postgresql.new_database()
        for name, settings in {
            "SQLite": {},
            "PostgreSQL": {"database": url, "redis": bus.url},
        }.items():
            with Server(folder / name, **settings) as server:
                database = open_postgresql(url) if settings else open_sqlite(server.data_dir)
                with closing(without_flushes(database)):
                    for size, timings in measure(server, database):
                        yield f"{name}, {size}", timings


async def wide(folder):
    columns = await asyncio.to_thread(dict, measure_all(folder))
    grid = Grid("ms (longest hold-up)", *columns, box=None)
    for what in sorted({what for timings in columns.values() for what in timings.took}):
        grid.add_row(what, *(timings.cell(what) for timings in columns.values()))
    yield grid
