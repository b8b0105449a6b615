"""How long a whole Party match takes nine people who each think for four seconds."""

import asyncio
import re
import time

from blackjack_core import PARTY
from tests.bench.players import Table
from tests.support.server import Installed
from web.rooms.rules_form import as_fields

PEOPLE, THINKING_SECONDS = 9, 4
# How long someone who taps on from a result, or from a twist's announcement, looks at it first.
LOOKING_SECONDS = 2
MATCHES_EACH = 4


async def play(phone, taps_on):
    """Like the dealer, they hit below 17, which takes more decisions than best play does."""
    while phone.marks["phase"] != "finished":
        await phone.watch()
        phone.updated.clear()
        is_looking = "yes" in (phone.marks["result"], phone.marks["announcing"])
        if is_looking and taps_on:
            past = {} if phone.marks["result"] == "yes" else {"past": "twist"}
            await asyncio.sleep(LOOKING_SECONDS)
            await phone.send({"command": "next-bet", **past})
        elif form := not is_looking and decision_of(phone):
            await asyncio.sleep(THINKING_SECONDS)
            assert await phone.send(form) == {}
        else:
            await phone.updated.wait()
    await phone.watch()


def decision_of(phone):
    if phone.offers("stand"):
        # A hidden card is taken for a seven.
        seat = phone.parts[phone.marks["mine"]]
        total = re.search(r'data-total="(\d+)"|class="total">.*?(\d+)', seat, re.DOTALL)
        guess = int(total[1] or total[2]) + 7 * seat.count('data-card="back"')
        return phone.form("hit" if guess < 17 else "stand")
    if phone.offers("bet") and not phone.offers("withdraw"):
        amount = re.search(r'id="amount"[^>]*value="([\d,]+)"', phone.controls)[1]
        return phone.form("bet", amount=amount)
    return phone.twists_answer()


async def seconds_a_match(port, number, taps_on):
    """From Start until the last screen shows the podium."""
    rules = {f"party-{field}": text for field, text in as_fields(PARTY).items()}
    table = await Table(port, number).open(PEOPLE, preset="party", **rules)
    host, start = table.phones[0], time.perf_counter()
    await host.send(host.form("deal"))
    while not all(phone.marks["round"] for phone in table.phones):
        await asyncio.sleep(0.01)
    await asyncio.gather(*(play(phone, taps_on) for phone in table.phones))
    return round(time.perf_counter() - start)


async def pace(folder):
    ways = {"They tap on from each result": True, "Nobody taps on": False}
    with Installed(folder) as server:
        tables = enumerate([taps_on for taps_on in ways.values() for _ in range(MATCHES_EACH)])
        seconds = await asyncio.gather(*(seconds_a_match(server.port, *each) for each in tables))
    for number, way in enumerate(ways):
        matches = sorted(seconds[number * MATCHES_EACH :][:MATCHES_EACH])
        yield f"{way}: {', '.join(f'{each // 60}:{each % 60:02}' for each in matches)}"
