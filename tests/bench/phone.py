"""The table page on a slow phone: a cold link, and the work of a round for twelve."""

import asyncio
import statistics

from msgspec.structs import replace
from playwright.sync_api import sync_playwright

from blackjack_core import PARTY
from tests.support.browsers import Person, launch
from tests.support.guests import table_of
from tests.support.server import Server
from web.rooms.rules_form import as_fields

RUNS = 5
SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 2e5,
    "uploadThroughput": 1e5,
}
SLOWDOWN = 4
BUDGET_KB = 100
NOTE_TIMES = """
  window.tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });
  addEventListener("table:shown", () => { window.liveAt ??= performance.now(); }, true);
"""
LOADED_BY_THEN = """() => {
  const got = performance.getEntries().filter((at) => at.transferSize && at.responseEnd < liveAt);
  return [liveAt, got.length, got.reduce((sum, at) => sum + at.transferSize, 0)];
}"""


def cold_link(browser, server, host):
    phone = Person(browser, server)
    phone.context.add_init_script(NOTE_TIMES)
    line = phone.context.new_cdp_session(phone.page)
    line.send("Network.enable")
    line.send("Network.emulateNetworkConditions", SLOW_NETWORK)
    phone.be(host).page.wait_for_load_state("networkidle")
    figures = phone.page.evaluate(LOADED_BY_THEN)
    phone.close()
    return figures


def party_of_twelve(server):
    """With no twists and no clock, so that every round is a deal, twelve stands and a payout."""
    rules = as_fields(replace(PARTY, twists=False))
    guests = table_of(server, 12, preset="party", **{f"party-{key}": rules[key] for key in rules})
    guests[0].act("clock", to="off")
    return guests


def longest_task_of_a_round(phone, guests):
    lines = [guest.connect() for guest in guests]
    for line in lines:
        line.send("bet", amount=10_000)
    phone.page.wait_for_timeout(1_000)
    phone.page.evaluate("tasks.length = 0")
    lines[0].send("deal")
    phone.page.wait_for_timeout(2_500)
    for line in lines:
        line.send("stand")
        phone.page.wait_for_timeout(150)
    # A dealer's blackjack ends the round early, and its result may have been swept by now.
    phone.page.wait_for_selector(".mine .net", state="attached")
    phone.page.wait_for_timeout(2_000)
    return max(phone.page.evaluate("tasks"), default=0)


async def phone(folder):
    for line in await asyncio.to_thread(list, _measure(folder)):
        yield line


def _measure(folder):
    with Server(folder) as server, sync_playwright() as playwright:
        browser, guests = launch(playwright), party_of_twelve(server)
        player = Person(browser, server, reduced_motion="no-preference")
        player.context.add_init_script(NOTE_TIMES)
        player.be(guests[0])
        slowed = player.context.new_cdp_session(player.page)
        slowed.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        tasks = [longest_task_of_a_round(player, guests) for _ in range(RUNS)]
        yield (f"Longest task of each round for twelve, ms (0 is under 50): {tasks}")
        player.close()
        runs = [cold_link(browser, server, guests[0]) for _ in range(RUNS)]
        ms, requests, size = map(statistics.median, zip(*runs, strict=True))
        yield (
            f"Cold link: live in {ms:.0f} ms, after {requests} requests and {size / 1000:.0f} KB "
            f"of a budget of {BUDGET_KB}"
        )
