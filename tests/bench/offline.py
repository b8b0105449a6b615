"""The command line against a bare start of Python, and the library."""

import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

import msgspec

from blackjack_core import CASINO, CLASSIC, PARTY, Deal, MakeMove, PlaceBet, legal_moves
from tests.support.decks import seated
from tests.support.evening import Evening
from tests.support.forms import next_form
from tests.support.server import clean_environment
from web.history.recording import record

BLACKJACK = Path(sys.executable).with_name("blackjack")
A_ROUND = "Ann\n1000\nn\nn\n"


def seconds(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def run(*command):
    return lambda: subprocess.run(
        command,
        input=A_ROUND,
        encoding="utf-8",
        capture_output=True,
        check=True,
        env=clean_environment(),
    )


def write_game(path, rounds):
    evening, chance, files = Evening(7, CASINO, seed=random.random()), random.Random(), []
    while len(files) < rounds:
        name, fields = next_form(evening.room, chance)
        room = evening.do(evening.room.people[name].browser, **fields)
        if room.table.rounds_played > len(files):
            files.append(record(room.table.round, room.shuffles.on_the_felt, game=1))
    path.write_bytes(msgspec.json.encode(files))
    return path


async def commands(folder):
    for name, (repeats, *arguments) in {
        "play, one round": (21, "play", "--lang", "en"),
        "play, in Korean": (21, "play", "--lang", "ko"),
        "odds": (7, "odds", "2 2", "--up", "2", "--rules", "casino"),
        "edge": (3, "edge", "--rules", "casino"),
        "verify, one round": (7, "verify", write_game(folder / "one.json", 1)),
        "verify, 500 rounds": (3, "verify", write_game(folder / "many.json", 500)),
    }.items():
        bare, ours = run(sys.executable, "-c", "pass"), run(BLACKJACK, *arguments)
        pairs = [(seconds(bare), seconds(ours)) for _ in range(repeats)]
        least, took = map(statistics.median, zip(*pairs, strict=True))
        yield f"blackjack {name}: {1000 * took:.0f} ms, {took / least:.1f} times a bare start"


def play_a_round(table, chance):
    for name in table.seats.taken:
        table = table.apply(PlaceBet(name, 1_000))
    table = table.apply(Deal(table.next_shoe.shuffled(chance.shuffle)))
    while table.waiting_for:
        name = table.waiting_for[0]
        table = table.apply(MakeMove(name, chance.choice(legal_moves(table, name))))


async def library(_folder):
    chance = random.Random()
    for name, table in {
        "Classic for one": seated(1, CLASSIC),
        "Party for twelve": seated(12, PARTY),
    }.items():
        took = [seconds(lambda table=table: play_a_round(table, chance)) for _ in range(300)]
        yield f"A round of {name}: {1000 * statistics.median(took):.2f} ms"
