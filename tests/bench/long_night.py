"""A table at round 2,000 among 10,000 idle ones, against round 10 on an empty server."""

import asyncio
import random
import time
from dataclasses import replace

import requests
from sqlalchemy import event

from tests.bench.odds import median_and_worst
from tests.bench.players import Run, Table
from tests.support.forms import next_form
from tests.support.managers import manager_on
from tests.support.server import Installed
from web.store.opening import open_sqlite


def play_ahead(server, code, rounds, idle_tables):
    """Through the real manager and store, but with no sockets or flushes to wait for."""
    database, chance = open_sqlite(server.data_dir), random.Random(0)
    database.engine.dispose()
    event.listen(database.engine, "connect", lambda db, _: db.execute("PRAGMA synchronous = OFF"))
    manager = manager_on(database, time.time)
    room = manager.store.load(code)
    while room.table.rounds_played < rounds:
        name, fields = next_form(room, chance)
        room = manager.act(code, room.people[name].browser, fields)
    for number in range(idle_tables):
        manager.store.add(replace(room, code=f"IDLE{number}", watch_key=str(number)), time.time())
    database.close()


async def prepare(server, rounds, idle_tables):
    table = await Table(server.port, 0).open()
    server.kill()
    play_ahead(server, table.code, rounds, idle_tables)
    server.start()
    while "being graded" in requests.get(f"{server.url}/t/{table.code}/recap", timeout=20).text:
        await asyncio.sleep(1)
    return table


async def long_night(folder):
    with Installed(folder / "early") as early, Installed(folder / "late") as late:
        tables = [await prepare(early, 10, 0), await prepare(late, 2_000, 10_000)]
        url, timings = f"{late.url}/t/{tables[1].code}/recap", []
        for _ in range(10):
            started = time.perf_counter()
            requests.get(url, timeout=20).raise_for_status()
            timings.append(1000 * (time.perf_counter() - started))
        yield f"Recap at round 2,000: {median_and_worst(timings)}"

        runs = [Run(), Run()]
        for table in tables:
            await table.connect()
        for _turn in range(10):  # In turns, so that both meet the same moods of the machine.
            for run, table in zip(runs, tables, strict=True):
                await run.play([table], 0.025, 1)
        first, last = (run.percentile(0.5) for run in runs)
        yield f"Median move: {first:.2f} ms early, {last:.2f} ms late, {last / first:.2f} times"
