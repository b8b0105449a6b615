"""One process under load, against the floor: cost, bytes, latency, memory and a restart."""

import asyncio
import statistics
import sys
import time

import psutil

from tests.bench.players import SEATS, FloorTable, Run, Table
from tests.support.server import Installed, Server

TABLES, PERIOD = 300, 2
PARTY = {"people": 12, "preset": "party"}


class Floor(Server):
    def command(self):
        return [sys.executable, "-m", "tests.bench.floor", str(self.folder / "db"), str(self.port)]


def family(server):
    process = psutil.Process(server.process.pid)
    return [process, *process.children(recursive=True)]


def cpu(server):
    return sum(sum(process.cpu_times()[:2]) for process in family(server))


def memory(server):
    return sum(process.memory_info().rss for process in family(server))


async def open_tables(kind, server, numbers, **choices):
    """Each is at a different point of a round, as real ones would be."""
    tables = [await kind(server.port, number).open(**choices) for number in numbers]
    for table in tables:
        for _ in range(table.chance.randrange(18)):
            await table.move()
    return tables


async def in_turns(contenders, period, seconds, turns):
    """A run for each server and its tables. They take turns, to meet the machine's same moods."""
    runs = [Run() for _ in contenders]
    for _ in range(turns):
        for run, (server, tables) in zip(runs, contenders, strict=True):
            before = cpu(server)
            await run.play(tables, period, seconds)
            run.cpu_seconds += cpu(server) - before
    return runs


async def cost(folder):
    """Sixty full tables, at 100 moves a second."""
    with (
        Floor(folder / "floor") as bare,
        Installed(folder / "classic") as classic,
        Installed(folder / "party") as party,
    ):
        contenders = [
            (bare, await open_tables(FloorTable, bare, range(60))),
            (classic, await open_tables(Table, classic, range(60))),
            (party, await open_tables(Table, party, range(60), **PARTY)),
        ]
        floor, *runs = await in_turns(contenders, period=0.6, seconds=3, turns=7)
    yield f"Floor: {floor.cpu_ms:.2f} ms of CPU a move; {floor.errors} errors"
    for name, run in zip(("Classic for seven", "Party for twelve"), runs, strict=True):
        yield (
            f"{name}: {run.cpu_ms:.2f} ms, {run.cpu_ms / floor.cpu_ms:.2f} times the floor; "
            f"{statistics.fmean(run.sizes):.0f} bytes a screen; {run.errors} errors"
        )


async def latency(folder):
    """Three runs of 300 full tables, each table moving every two seconds."""
    with Floor(folder / "floor") as bare, Installed(folder / "real") as server:
        contenders = [
            (bare, await open_tables(FloorTable, bare, range(TABLES))),
            (server, await open_tables(Table, server, range(TABLES))),
        ]
        for _ in range(3):
            floor, run = await in_turns(contenders, PERIOD, seconds=10, turns=2)
            ours, least = run.percentile(0.99), floor.percentile(0.99)
            yield (
                f"Tap to the last screen: p99 {ours:.0f} ms, {ours / least:.2f} times the floor's "
                f"{least:.0f} ms; median {run.percentile(0.5):.1f} ms; "
                f"{run.errors + floor.errors} errors"
            )
        bare.kill()
        server.kill()
        started = time.perf_counter()
        phones = [phone.reconnect() for table in contenders[1][1] for phone in table.phones]
        await asyncio.gather(asyncio.to_thread(server.start), *phones)
        yield f"All current {time.perf_counter() - started:.1f} s after a kill"


async def capacity(folder):
    """More and more full tables, until the slowest move in a hundred takes over 100 ms."""
    with Installed(folder) as server:
        tables = []
        for count in range(TABLES, 1_201, 100):
            tables += await open_tables(Table, server, range(len(tables), count))
            (run,) = await in_turns([(server, tables)], PERIOD, seconds=14, turns=1)
            p99 = run.percentile(0.99)
            busy = run.cpu_seconds / 14
            yield f"{count} tables: p99 {p99:.0f} ms, {busy:.0%} of a core, {run.errors} errors"
            if p99 > 100 or run.errors:
                break


async def churn(folder, minutes=20):
    """Every minute, a fifth of the tables go home and new ones arrive, and others reconnect."""
    with Installed(folder) as server:
        await Run().play(await open_tables(Table, server, [9_999]), 0.05, 5)
        empty, sizes, share, errors = memory(server), [], TABLES // 5, 0
        tables = await open_tables(Table, server, range(TABLES))
        for minute in range(minutes):
            ends = time.perf_counter() + 60
            for table in tables[: 2 * share]:
                await table.close()
            for table in tables[share : 2 * share]:
                await table.connect()
            first = TABLES + minute * share
            tables = tables[share:] + await open_tables(Table, server, range(first, first + share))
            errors += (await Run().play(tables, PERIOD, ends - time.perf_counter())).errors
            sizes.append(memory(server))
            yield f"Minute {minute + 1}: {sizes[-1] / 1e6:.0f} MB"
        each = (max(sizes) - empty) / TABLES / SEATS / 1000
        yield f"At most {each:.0f} KB a player; {errors} errors"
