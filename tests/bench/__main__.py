import asyncio
import gc
import sys
import tempfile
from pathlib import Path

from rich.progress import Progress, TimeElapsedColumn

from tests.bench import betting, load, odds, offline, pace, phone, wide
from web.server import allow_many_sockets

MOST_MINUTES_EACH = 25


async def run(benchmarks):
    with Progress(*Progress.get_default_columns()[:3], TimeElapsedColumn()) as progress:
        bar = progress.add_task("", total=len(benchmarks))
        for benchmark in benchmarks:
            progress.update(bar, description=benchmark.__name__)
            # Beside the checkout, because /tmp may be in memory, where a flush costs nothing.
            with tempfile.TemporaryDirectory(prefix=".bench-", dir=".") as folder:
                async with asyncio.timeout(MOST_MINUTES_EACH * 60):
                    async for line in benchmark(Path(folder).resolve()):
                        progress.console.print(line, markup=False, width=120)
            progress.advance(bar)


def main():
    known = (
        odds.odds,
        load.cost,
        load.latency,
        load.capacity,
        wide.wide,
        offline.commands,
        offline.library,
        load.churn,
        odds.bots,
        betting.betting,
        pace.pace,
        phone.phone,
    )
    by_name = {benchmark.__name__: benchmark for benchmark in known}
    if not set(sys.argv[1:]) <= set(by_name):
        sys.exit(f"Choose from: {' '.join(by_name)}")
    allow_many_sockets()
    gc.set_threshold(700, 10, 10**6)  # The players' own long pauses would count as the server's.
    asyncio.run(run([by_name[name] for name in sys.argv[1:] or by_name]))


if __name__ == "__main__":
    main()
