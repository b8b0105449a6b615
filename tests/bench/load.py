"""300 tables on one process: cost, latency, memory, a restart, and where it gives way."""

import asyncio
import statistics
import sys
import time

import psutil

from tests.bench.players import SEATS, FloorTable, Run, Table
from tests.support.server import Installed, Server

TABLES, PERIOD, SECONDS = 300, 2, 40


class Floor(Server):
    def command(self):
        return [sys.executable, "-m", "tests.bench.floor", str(self.folder / "db"), str(self.port)]


def cpu(process):
    return sum(process.cpu_times()[:2])


def memory(server):
    return psutil.Process(server.process.pid).memory_info().rss


async def open_tables(kind, server, numbers):
    return [await kind(server.port, number).open() for number in numbers]


async def measure(server, tables, period=PERIOD, seconds=SECONDS):
    process = psutil.Process(server.process.pid)
    before, started = (cpu(process), sum(map(cpu, process.children()))), time.perf_counter()
    run = await Run().play(tables, period, seconds)
    run.busy = (cpu(process) - before[0]) / (time.perf_counter() - started)
    run.cpu = 1000 * (cpu(process) - before[0]) / len(run.latencies)
    run.grading = 1000 * (sum(map(cpu, process.children())) - before[1]) / len(run.latencies)
    return run


async def idle_share(server, seconds=10):
    process = psutil.Process(server.process.pid)
    before = cpu(process)
    await asyncio.sleep(seconds)
    return (cpu(process) - before) / seconds


async def stagger(tables):
    """Tables are at different points of a round, as real ones would be."""
    for table in tables:
        for _ in range(table.chance.randrange(18)):
            await table.move()


async def load(folder):
    with Floor(folder / "floor") as server:
        tables = await open_tables(FloorTable, server, range(TABLES))
        floor, heartbeats = await measure(server, tables), await idle_share(server)
    yield f"Heartbeats alone, with no moves: {heartbeats:.0%} of a core"
    yield f"Floor: {floor.cpu:.2f} ms CPU a move, p99 {floor.percentile(0.99):.0f} ms"

    with Installed(folder / "real") as server:
        await Run().play(await open_tables(Table, server, [TABLES]), 0.02, 2)
        empty = memory(server)
        tables = await open_tables(Table, server, range(TABLES))
        await stagger(tables)
        run = await measure(server, tables)
        yield f"CPU a move: {run.cpu:.2f} ms, {run.cpu / floor.cpu:.2f} times the floor"
        yield f"Grading, in its own process: {run.grading:.2f} ms a move"
        yield (
            f"Tap to last screen: median {run.percentile(0.5):.1f} ms, "
            f"p99 {run.percentile(0.99):.0f} ms, {len(run.latencies)} moves, {run.errors} errors"
        )
        yield f"Memory a player: {(memory(server) - empty) / TABLES / SEATS / 1000:.0f} KB"
        yield f"Bytes a move a screen: median {statistics.median(run.sizes):.0f}"

        server.kill()
        started = time.perf_counter()
        phones = [phone.reconnect() for table in tables for phone in table.phones]
        await asyncio.gather(asyncio.to_thread(server.start), *phones)
        yield f"All current {time.perf_counter() - started:.1f} s after a kill"

        await Run().play(tables, PERIOD, 10)
        for rate in range(175, 1001, 25):
            run = await measure(server, tables, TABLES / rate, 10)
            p99 = run.percentile(0.99)
            yield f"{rate} moves a second: p99 {p99:.0f} ms, {run.busy:.0%} of a core"
            if p99 > 100:
                break


async def churn(folder, minutes=10):
    """Every minute, a fifth of the tables go home and new ones arrive, and others reconnect."""
    with Installed(folder) as server:
        tables, sizes = await open_tables(Table, server, range(TABLES)), []
        share, errors = TABLES // 5, 0
        for minute in range(minutes):
            ends = time.perf_counter() + 60
            for table in tables[: 2 * share]:
                await table.close()
            for table in tables[share : 2 * share]:
                await table.connect()
            first = TABLES + minute * share
            tables = tables[share:] + await open_tables(Table, server, range(first, first + share))
            errors += (await Run().play(tables, PERIOD, ends - time.perf_counter())).errors
            sizes.append(round(memory(server) / 1e6))
        yield f"Server memory in MB, minute by minute: {sizes}, {errors} errors"
