"""How quick the odds are, and what playing by them earns through the real engine."""

import asyncio
import random
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations_with_replacement, product

from blackjack_core import (
    CASINO,
    DECK,
    PRESETS,
    Deal,
    Hand,
    MakeMove,
    Name,
    PlaceBet,
    Shoe,
    Sit,
    Table,
)
from blackjack_core.odds import Position, odds_at

# Per cent, with best play, from Eric Farmer's analyzer (possibly-wrong/blackjack 7.6).
PUBLISHED = {"classic": -1.928, "one-chip": 0.396, "casino": -0.330}
ROUNDS = 400_000


async def odds(_folder):
    """Every first decision at a Casino table, each cache cold when it is first met."""
    timings = []
    for held, up in product(combinations_with_replacement(DECK[:10], 2), DECK[:10]):
        if not Hand(held).is_natural:
            started = time.perf_counter()
            Position(CASINO, Hand(held), up).odds()
            timings.append(1000 * (time.perf_counter() - started))
    yield f"{len(timings)} decisions: {median_and_worst(timings)}"


def median_and_worst(timings):
    return f"median {statistics.median(timings):.1f} ms, worst {max(timings):.0f} ms"


def profits_of_a_bot(preset):
    rules, name, chance, best = PRESETS[preset], Name("Robo"), random.Random(preset), {}
    bet, profits = rules.stakes.minimum, []
    shoe = Shoe.of(rules.decks)  # A full one for every round.
    ready = Table(rules).apply(Sit(name)).apply(PlaceBet(name, bet))
    for _ in range(ROUNDS):
        table = ready.apply(Deal(shoe.shuffled(chance.shuffle)))
        while table.waiting_for:
            sight = _what_it_sees(table, name)
            if sight not in best:
                best[sight] = odds_at(table, name).best
            table = table.apply(MakeMove(name, best[sight]))
        profits.append(-table.dealer_profit / bet)
    return 100 * statistics.fmean(profits), 100 * statistics.stdev(profits) / ROUNDS**0.5


def _what_it_sees(table, name):
    player = table.round.by_name[name]
    hands = [*(spot.hand for spot in player.spots), table.round.dealer_shows]
    points = tuple(tuple(sorted(card.rank.points for card in hand.cards)) for hand in hands)
    return table.phase, player.open_index, points


async def bots(_folder):
    with ProcessPoolExecutor() as pool:
        games = {preset: pool.submit(profits_of_a_bot, preset) for preset in PUBLISHED}
        for preset, game in games.items():
            mean, error = await asyncio.wrap_future(game)
            apart = abs(mean - PUBLISHED[preset]) / error
            yield (
                f"{preset}: {mean:+.2f}% ± {error:.2f} over {ROUNDS:,} rounds, "
                f"{apart:.1f} standard errors from {PUBLISHED[preset]:+.3f}%"
            )
