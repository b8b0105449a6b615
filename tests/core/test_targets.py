"""The bet that catches the leader, or keeps a lead."""

import random

import pytest
from msgspec.structs import replace

from blackjack_core import CLASSIC, PARTY, Aim, Leave, PlaceBet, TargetBet, target_bet
from tests.support.decks import ANN, BO, CY, NAMES, dealt, play


def racing(*chips, rules=PARTY, maximum=None):
    """After a first round, with these chips for Ann, Bo and so on."""
    rules = replace(rules, decks=6, stakes=replace(rules.stakes, maximum=maximum))
    table = play(dealt(*["T 9"] * len(chips), dealer="K 9", rules=rules), "stand " * len(chips))
    for name, count in zip(NAMES, chips, strict=False):
        seat = table.seats[name]
        table = table.with_seat(replace(seat, bankroll=seat.bankroll.brought_to(count)))
    return table


@pytest.mark.parametrize(
    ("chips", "target"),
    [
        ((117_500, 165_000, 90_000), TargetBet(Aim.CATCH, 47_600, BO)),
        ((117_550, 90_000, 165_000), TargetBet(Aim.CATCH, 47_500, CY)),
        ((100_000, 100_050), TargetBet(Aim.CATCH, 1_000, BO)),
        ((50_050, 100_000), TargetBet(Aim.CATCH, 50_000, BO)),
        ((50_050, 100_050), TargetBet(Aim.CHASE, 50_000, BO)),
        ((165_000, 90_000, 117_500), TargetBet(Aim.STAY_AHEAD, 47_400, CY)),
        ((101_050, 100_000), TargetBet(Aim.STAY_AHEAD, 1_000, BO)),
        ((101_000, 100_000), None),
        ((100_000, 100_000, 50_000), None),
        ((100_000,), None),
    ],
)
def test_the_target_is_the_least_that_passes_or_the_most_that_stays_ahead(chips, target):
    assert target_bet(racing(*chips), ANN) == target


def test_the_maximum_caps_both_the_chaser_and_the_leader():
    table = racing(100_000, 150_000, maximum=20_000)
    assert [target_bet(table, name) for name in (ANN, BO)] == [
        TargetBet(Aim.CHASE, 20_000, BO),
        TargetBet(Aim.STAY_AHEAD, 20_000, ANN),
    ]


def test_neither_a_bet_nor_a_leader_who_has_left_counts_and_an_open_game_has_no_target():
    table = racing(100_000, 120_000, 300_000).apply(Leave(CY)).apply(PlaceBet(BO, 90_000))
    assert target_bet(table, ANN) == TargetBet(Aim.CATCH, 20_100, BO)
    assert target_bet(racing(100_000, 120_000, rules=CLASSIC), ANN) is None


def test_the_table_takes_every_target():
    chance = random.Random(1)
    for _ in range(100):
        chips = [chance.randrange(1_000, 60_000, 50) for _ in range(3)]
        table = racing(*chips, maximum=chance.choice((None, 5_000, 30_000)))
        targets = {name: target_bet(table, name) for name in NAMES[:3]}
        assert all(table.allows(PlaceBet(n, each.amount)) for n, each in targets.items() if each)
