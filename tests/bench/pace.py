"""How long a round takes nine people who each think for four seconds, together and in turn."""

import asyncio
import re
import statistics
import time
from itertools import pairwise

from tests.bench.players import Table
from tests.support.server import Installed

PEOPLE, THINKING_SECONDS = 9, 4
# What the page takes to show one of the dealer's cards.
FRAME_SECONDS = 0.65


async def play(phone):
    """Like the dealer, they hit below 17, which takes more decisions than best play does."""
    while True:
        phone.updated.clear()
        if phone.offers("stand"):
            await asyncio.sleep(THINKING_SECONDS)
            total = int(re.search(r'data-total="(\d+)"', phone.parts[phone.marks["mine"]])[1])
            await phone.send(phone.form("hit" if total < 17 else "stand"))
        elif phone.offers("bet") and not phone.offers("withdraw"):
            await asyncio.sleep(FRAME_SECONDS * phone.frames_of_last_round + THINKING_SECONDS)
            amount = re.search(r'id="amount"[^>]*value="([\d,]+)"', phone.controls)[1]
            await phone.send(phone.form("bet", amount=amount))
        else:
            await phone.updated.wait()


async def seconds_a_round(port, number, order, rounds):
    """From each deal to the next."""
    rules = {"party-decks": "6", "party-double": "on", "party-split": "on", "party-order": order}
    table = await Table(port, number).open(PEOPLE, preset="party", **rules)
    host, deals = table.phones[0], []
    await host.send(host.form("deal"))
    while not all(phone.marks["round"] for phone in table.phones):
        await asyncio.sleep(0.01)
    # A player who fails must end the run, or their clock would be timed as if it were play.
    async with asyncio.TaskGroup() as group:
        players = [group.create_task(play(phone)) for phone in table.phones]
        for round_ in range(1, rounds + 2):
            while host.marks["round"] < round_:
                await asyncio.sleep(0.05)
            deals.append(time.perf_counter())
        for player in players:
            player.cancel()
    return [later - earlier for earlier, later in pairwise(deals)]


async def pace(folder):
    with Installed(folder) as server:
        tables = {"together": 14, "in-turn": 8}
        played = await asyncio.gather(
            *(seconds_a_round(server.port, n, *each) for n, each in enumerate(tables.items()))
        )
    for order, seconds in zip(tables, played, strict=True):
        yield (
            f"{order}: {statistics.fmean(seconds):.1f} s a round "
            f"({min(seconds):.0f} to {max(seconds):.0f}), over {len(seconds)} rounds"
        )
