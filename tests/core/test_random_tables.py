"""What must hold at any table, under any rules, whatever anyone tries."""

import random
from collections import Counter
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack_core import (
    DECK,
    MAX_SEATS,
    TWISTS,
    CallLastRound,
    ChangeRules,
    Choose,
    ChooseAhead,
    Deal,
    Forget,
    Leave,
    MakeMove,
    Move,
    Name,
    NewGame,
    Phase,
    PlaceBet,
    Rebuy,
    Refusal,
    SideBet,
    Sit,
    SitIn,
    SitOut,
    Skip,
    Table,
    WithdrawBet,
    legal_moves,
)
from blackjack_core.twists import BY_NAME
from tests.support.decks import NAMES, announcing, any_shoe
from tests.support.strategies import any_rules

EVERYONE = [*NAMES, Name("Max")]


def any_answer(chance, table, name):
    if choices := table.decisions[name].choices:
        return Choose(name, chance.choice(choices))
    return MakeMove(name, chance.choice(legal_moves(table, name)))


def any_command(chance, table, other_rules):
    name = chance.choice(EVERYONE)
    stakes = table.rules.stakes
    if table.waiting_for and chance.random() < 0.7:
        return any_answer(chance, table, chance.choice(table.waiting_for))
    if chance.random() < 0.1:
        return Deal(any_shoe(chance, table), twists=tuple(chance.sample(TWISTS, len(TWISTS))))
    side_bets = {on: chance.choice([0, 100, 300]) for on in SideBet if chance.random() < 0.3}
    bet = PlaceBet(name, stakes.minimum + stakes.step * chance.randrange(-1, 4), side_bets)
    rare = [Leave(name), SitOut(name), SitIn(name), WithdrawBet(name), Skip(name), Forget(name)]
    rare += [ChooseAhead(name, chance.choice([None, *Move]))] * 3
    rare += [MakeMove(name, chance.choice(list(Move))), ChangeRules(other_rules), NewGame()]
    rare += [CallLastRound(chance.random() < 0.7)]
    return chance.choice([Sit(name), bet, bet, Rebuy(name), chance.choice(rare)])


def assert_chips_are_conserved(table):
    held = [table.chips_of(seat.name) + table.stake_of(seat.name) for seat in table.seats]
    assert sum(held) + table.dealer_profit == sum(seat.bankroll.bought_in for seat in table.seats)
    assert all(table.chips_of(seat.name) >= 0 for seat in table.seats)


def assert_every_card_is_in_one_place(round_):
    hands = [spot.hand for player in round_.players for spot in player.spots]
    cards = [card for hand in (*hands, round_.dealer.hand, round_.shoe) for card in hand.cards]
    assert Counter(cards) == Counter(DECK * round_.rules.decks)


@settings(max_examples=80)
@given(any_rules, any_rules, st.integers())
def test_random_tables_keep_their_chips_and_cards(rules, other_rules, seed):
    chance, table = random.Random(seed), Table(rules)
    for _ in range(250):
        command = any_command(chance, table, other_rules)
        offered = table.allows(command)
        try:
            table = table.apply(command)
        except Refusal:
            assert not offered
            continue
        assert offered
        assert len(table.occupied) <= table.rules.seats
        assert_chips_are_conserved(table)
        if table.kind.is_racing and not table.is_in_play:
            assert all(map(table.bets_open_to, table.seats.taken)), "someone is knocked out"
        if table.round:
            assert_every_card_is_in_one_place(table.round)


@settings(max_examples=25)
@given(any_rules, any_rules, st.integers())
def test_no_command_alters_the_table_that_it_is_given(rules, other_rules, seed):
    """Accepted or refused. A frozen value can still hold a dict, so its text is compared."""
    chance, table = random.Random(seed), Table(rules)
    for _ in range(150):
        given_to, text = table, repr(table)
        with suppress(Refusal):
            table = table.apply(any_command(chance, table, other_rules))
        assert repr(given_to) == text


@settings(max_examples=200)
@given(any_rules, st.integers(1, MAX_SEATS), st.sampled_from(list(BY_NAME)), st.integers())
def test_every_round_ends_and_pays_exactly(rules, players, twist, seed):
    chance, table = random.Random(seed), Table(rules)
    for name in NAMES[: min(players, rules.seats)]:
        table = table.apply(Sit(name)).apply(PlaceBet(name, rules.stakes.minimum))
    if not rules.stakes.is_one_chip:
        table = announcing(table, twist)
    table = table.apply(Deal(any_shoe(chance, table)))
    for _ in range(players * 4 * 21):
        if table.waiting_for:
            name = chance.choice(table.waiting_for)
            is_leaving = chance.random() < 0.05
            table = table.apply(Leave(name) if is_leaving else any_answer(chance, table, name))
    assert table.phase is Phase.BETTING
    assert_chips_are_conserved(table)
    assert_every_card_is_in_one_place(table.round)
    for player in table.round.players:
        results = table.round.settlement.players[player.name].hands
        for spot, result in zip(player.spots, results, strict=True):
            assert result.profit == spot.bet.amount * result.outcome.odds(rules.natural_pays)
