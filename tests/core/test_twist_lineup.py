"""When a twist comes, and which."""

from random import Random

import pytest
from msgspec.structs import replace

from blackjack_core import PARTY, TWISTS, Deal, Leave, NewGame, PlaceBet, Skip
from blackjack_core.twists import BY_NAME
from blackjack_core.twists.lineup import Lineup
from tests.support.decks import ANN, BO, announcing, deal, seated

BOUNTY = BY_NAME["bounty"]


def played_out(table, chance):
    """A whole match of uneven bets, and the twist of each of its rounds."""
    twists = []
    while not table.game.result:
        for seat in table.seats.playing:
            table = table.apply(
                PlaceBet(seat.name, chance.choice(table.bets_open_to(seat.name)[:50]))
            )
        announced, order = table.twist, tuple(chance.sample(TWISTS, len(TWISTS)))
        table = table.apply(Deal(table.next_shoe.shuffled(chance.shuffle), twists=order))
        assert table.round.twist is announced
        twists.append(announced)
        while table.waiting_for:
            table = table.apply(Skip(table.waiting_for[0]))
        assert sum(seat.bankroll.profit for seat in table.seats) == -table.dealer_profit
    return table, twists


@pytest.mark.parametrize(
    ("rules", "players", "rounds"),
    [
        (PARTY, 2, [3, 6, 9, 12]),
        (replace(PARTY, match_rounds=10), 3, [3, 6, 9]),
        (PARTY, 1, []),
        (replace(PARTY, twists=False), 3, []),
    ],
)
def test_every_third_round_but_the_last_is_a_twist(rules, players, rounds):
    _table, twists = played_out(seated(players, rules), Random(1))
    assert [number for number, twist in enumerate(twists, 1) if twist] == rounds


@pytest.mark.parametrize("seed", range(3))
def test_none_comes_again_at_a_table_until_all_six_have_been_played(seed):
    table, chance, matches = seated(3, PARTY), Random(seed), []
    for _ in range(3):
        table, twists = played_out(table.apply(NewGame()), chance)
        matches.append(list(filter(None, twists)))
    in_order = [twist for match in matches for twist in match]
    assert set(in_order[:6]) == set(in_order[6:]) == set(TWISTS)
    assert all(len(set(match)) == 4 for match in matches)


def test_a_bounty_waits_while_the_lead_is_shared():
    others = tuple(twist for twist in TWISTS if twist is not BOUNTY)
    lineup = Lineup(TWISTS, played=others).announcing({ANN: 5, BO: 5})
    assert lineup.announced in others
    lineup = lineup.after_deal(lineup.announced, TWISTS)
    assert lineup.announcing({ANN: 5, BO: 6}).announced is BOUNTY


def test_a_twist_is_called_off_when_only_one_is_left():
    table = announcing(seated(2, PARTY), "showdown").apply(Leave(BO))
    assert not table.twist
    table = deal(table, "TS 9S 8S 7S")
    assert (bool(table.round.twist), table.lineup.played) == (False, ())
