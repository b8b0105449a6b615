"""Finished twist rounds from real shuffles, played at random, with skips and leavers."""

import random

import msgspec
from msgspec.structs import replace

from blackjack_core import (
    CASINO,
    PARTY,
    Choose,
    Deal,
    Leave,
    MakeMove,
    Name,
    PlaceBet,
    Shuffle,
    Sit,
    Skip,
    Table,
)
from tests.support.decks import announcing
from web.history.recording import record
from web.rooms.shuffles import RoundShuffle

NAMES = [Name(text) for text in ("Ann", "철수", "Cy", "Zoë", "Ed", "Flo")]
RULES = (
    PARTY,
    replace(CASINO, match_rounds=10, twists=True),
    replace(PARTY, dealer=replace(PARTY.dealer, peeks=False, always_draws=True, hits_soft_17=True)),
)


def any_twist_round(twist, seed):
    """The round, and its file as plain JSON."""
    chance = random.Random(f"{twist} {seed}")
    shuffle = Shuffle(chance.randbytes(32).hex(), chance.randbytes(16).hex())
    table = announcing(_with_bets(chance), twist)
    table = table.apply(Deal(table.next_shoe.shuffled(shuffle)))
    while table.is_in_play:
        table = table.apply(_any_command(chance, table))
    return table.round, msgspec.to_builtins(record(table.round, RoundShuffle(shuffle), game=1))


def _with_bets(chance):
    table, names = Table(chance.choice(RULES)), NAMES[: chance.randint(2, len(NAMES))]
    owned = chance.sample([1_000, 2_050, 4_000, 7_300, 61_050, 100_000, 233_350], len(names))
    for name, chips in zip(names, owned, strict=True):
        table = table.apply(Sit(name))
        seat = table.seats[name]
        table = table.with_seat(replace(seat, bankroll=seat.bankroll.brought_to(chips)))
        table = table.apply(PlaceBet(name, chance.choice([1_000, 1_000, chips // 100 * 100])))
    return table


def _any_command(chance, table):
    decision, luck = table.decisions[chance.choice(table.waiting_for)], chance.random()
    if luck < 0.05:
        return Leave(chance.choice(list(table.seats.taken)))
    if luck < 0.15:
        return Skip(decision.player)
    if decision.choices:
        return Choose(decision.player, chance.choice(decision.choices))
    return MakeMove(decision.player, chance.choice(decision.moves))
