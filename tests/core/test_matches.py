import pytest
from msgspec.structs import replace

from blackjack_core import (
    CASINO,
    CLASSIC,
    PARTY,
    CallLastRound,
    ChangeRules,
    Deal,
    Leave,
    Name,
    NewGame,
    Phase,
    PlaceBet,
    Reason,
    Rebuy,
    Rules,
    Shoe,
    Sit,
    SitOut,
    Stakes,
    read_cards,
)
from tests.support.decks import ANN, BO, CY, deal, deck, play, seated
from tests.support.refusals import refused

SHORT = replace(PARTY, match_rounds=5)
DI = Name("Di")
HANDS = {"win": "T T", "push": "T 9", "lose": "T 8"}


def round_of(table, results, *bets):
    """Each seated player's result in order, with the bets of the first few."""
    for name, amount in zip(table.seats.taken, bets, strict=False):
        table = table.apply(PlaceBet(name, amount))
    hands = [HANDS[result] for result in results.split()]
    return play(deal(table, deck(*hands, dealer="K 9")), "stand " * len(hands))


def pushed_to_the_end(table):
    while table.phase is not Phase.FINISHED:
        table = round_of(table, "push " * len(table.seats.taken))
    return table


def places(table):
    return [(each.place, each.name.text, each.chips) for each in table.standings]


@pytest.mark.parametrize(
    ("length", "stakes", "minimums"),
    [
        (5, Stakes(), [1, 1, 5, 5, 10]),
        (10, Stakes(), [1] * 4 + [5] * 3 + [10] * 3),
        (5, Stakes(maximum=7_000), [1, 1, 5, 5, 7]),
        (5, Stakes(starting_chips=3_000), [1, 1, 3, 3, 3]),
    ],
)
def test_the_minimum_rises_by_thirds_and_whoever_has_not_bet_plays_it(length, stakes, minimums):
    table, played = seated(2, replace(PARTY, match_rounds=length, stakes=stakes)), []
    while table.phase is not Phase.FINISHED:
        table = round_of(table, "push push")
        played.append(table.round.by_name[BO].bet.amount // 1_000)
    assert played == minimums


def test_a_bet_below_the_risen_minimum_is_refused():
    table = round_of(round_of(seated(1, SHORT), "push"), "push")
    with refused(Reason.BET_TOO_LOW, limit=5_000):
        table.apply(PlaceBet(ANN, 1_000))


def test_the_most_chips_wins_and_equal_chips_share_a_place():
    table = pushed_to_the_end(round_of(seated(4, SHORT), "lose win win push"))
    assert places(table) == [
        *((1, "Bo", 101_000), (1, "Cy", 101_000), (3, "Di", 100_000), (4, "Ann", 99_000))
    ]


def test_nobody_is_knocked_out_and_a_top_up_is_a_buy_in():
    table = round_of(seated(1, SHORT), "lose", 100_000)
    assert (table.chips_of(ANN), table.seats[ANN].bankroll.bought_in) == (1_000, 101_000)
    table = round_of(table, "push")
    assert (table.chips_of(ANN), table.seats[ANN].bankroll.profit) == (5_000, -100_000)


def test_nobody_is_topped_up_after_the_last_round():
    table = seated(1, SHORT)
    for _ in range(4):
        table = round_of(table, "push")
    assert places(round_of(table, "lose", 100_000)) == [(1, "Ann", 0)]


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (Rebuy(ANN), Reason.NO_REBUYS_IN_A_MATCH),
        (SitOut(ANN), Reason.EVERYONE_PLAYS),
        (ChangeRules(CLASSIC), Reason.MATCH_IS_RUNNING),
        (CallLastRound(), Reason.MATCH_HAS_ITS_END),
    ],
)
def test_what_a_match_does_not_allow(command, reason):
    with refused(reason):
        round_of(seated(1, SHORT), "lose", 100_000).apply(command)


@pytest.mark.parametrize(("results", "chips"), [("win lose", 70_000), ("win win", 100_000)])
def test_a_latecomer_starts_with_the_last_placed_players_chips_at_most(results, chips):
    table = round_of(seated(2, SHORT), results, 30_000, 30_000).apply(Sit(CY))
    assert (table.chips_of(CY), table.seats[CY].bankroll.profit) == (chips, 0)


def test_someone_who_leaves_is_placed_after_all_who_finish():
    table = round_of(seated(2, SHORT), "win lose", 50_000).apply(Leave(ANN))
    assert places(pushed_to_the_end(table)) == [(1, "Bo", 99_000), (2, "Ann", 150_000)]


@pytest.mark.parametrize(
    ("result", "rounds_missed", "chips"),
    [("win", 0, 150_000), ("win", 1, 99_000), ("lose", 1, 50_000)],
)
def test_someone_who_missed_a_round_comes_back_as_a_latecomer(result, rounds_missed, chips):
    table = round_of(seated(2, SHORT), f"{result} lose", 50_000).apply(Leave(ANN))
    profit = table.seats.by_name[ANN].bankroll.profit
    for _ in range(rounds_missed):
        table = round_of(table, "push")
    back = table.apply(Sit(ANN)).seats[ANN].bankroll
    assert (back.chips, back.profit) == (chips, profit)


def test_the_result_stands_until_a_rematch_gives_everyone_the_starting_chips():
    table = pushed_to_the_end(round_of(seated(2, SHORT), "win lose"))
    for command in (PlaceBet(ANN, 10_000), Deal(Shoe.of(6))):
        with refused(Reason.GAME_IS_OVER):
            table.apply(command)
    later = table.apply(Leave(ANN)).apply(Sit(CY)).apply(ChangeRules(replace(SHORT, decks=8)))
    assert places(later) == places(table) == [(1, "Ann", 101_000), (2, "Bo", 99_000)]
    rematch = later.apply(NewGame())
    assert {name: rematch.chips_of(name) for name in rematch.seats.taken} == {BO: 10**5, CY: 10**5}
    assert (rematch.is_in_lobby, rematch.round_of_game, rematch.stakes.minimum) == (True, 1, 1_000)


def test_a_match_starts_level_and_never_in_the_middle_of_an_open_game():
    with refused(Reason.GAME_IS_RUNNING):
        round_of(seated(1, CASINO), "win", 1_000).apply(ChangeRules(SHORT))
    richer = replace(SHORT, stakes=Stakes(starting_chips=500_000))
    table = seated(1).apply(SitOut(ANN)).apply(CallLastRound()).apply(ChangeRules(richer))
    table = round_of(table.apply(Sit(BO)), "push push")
    assert (table.phase, places(table)) == (
        Phase.BETTING,
        [(1, "Ann", 500_000), (1, "Bo", 500_000)],
    )


def test_twelve_seats_need_six_decks_and_cannot_shrink_under_those_seated():
    with refused(Reason.SEATS_NEED_DECKS):
        Rules(decks=4, seats=12)
    with refused(Reason.TABLE_FULL):
        seated(12, PARTY).apply(Sit(Name("Max")))
    with refused(Reason.TOO_MANY_SEATED):
        seated(8, PARTY).apply(ChangeRules(CLASSIC))


def test_an_open_game_is_placed_by_profit_and_ends_when_the_host_calls_it():
    table = round_of(seated(2), "lose lose", 100_000, 30_000).apply(Rebuy(ANN))
    assert places(table) == [(1, "Bo", 70_000), (2, "Ann", 100_000)]
    assert table.standings[1].rebuys == 1
    assert table.apply(CallLastRound()).apply(CallLastRound(is_called=False)) == table
    table = round_of(table.apply(CallLastRound()).apply(Sit(DI)), "win win", 1_000, 1_000)
    assert (table.phase, len(table.standings)) == (Phase.FINISHED, 2)


def test_a_last_round_called_during_play_is_the_next_one():
    table = deal(seated().apply(PlaceBet(ANN, 1_000)), deck("T 9", dealer="K 9"))
    table = play(table.apply(CallLastRound()), "stand")
    assert (table.phase, table.is_last_round, table.bets_are_secret) == (Phase.BETTING, True, False)


def test_a_latecomer_gets_no_more_than_someone_who_has_left():
    table = round_of(seated(2, SHORT), "push lose", 1_000, 100_000).apply(Leave(BO))
    assert table.apply(Sit(CY)).chips_of(CY) == 1_000


def test_leaving_a_losing_hand_for_a_new_seat_saves_no_chips():
    table = seated(2, SHORT).apply(PlaceBet(BO, 100_000))
    table = deal(table, deck("T 9", "T 2", dealer="K 9")).apply(Leave(BO)).apply(Sit(CY))
    table = play(table, "stand")
    assert (table.chips_of(CY), table.seats[CY].bankroll.profit) == (1_000, 0)


def test_someone_who_was_not_dealt_into_the_last_round_is_placed_after_all_who_were():
    table = round_of(seated(2, SHORT), "push push").apply(Leave(ANN))
    for _ in range(3):
        table = round_of(table, "push")
    table = play(deal(table, deck("T 8", dealer="K 9")).apply(Sit(ANN)), "stand")
    assert places(table) == [(1, "Bo", 90_000), (2, "Ann", 100_000)]


def test_equal_chips_go_by_chips_before_the_last_round():
    table = round_of(seated(4, SHORT), "lose win push push")
    for _ in range(3):
        table = round_of(table, "push " * 4)
    table = round_of(table, "lose " * 4, 99_000, 101_000, 100_000, 100_000)
    assert places(table) == [(1, "Bo", 0), (2, "Cy", 0), (2, "Di", 0), (4, "Ann", 0)]


def test_the_absent_sit_out_of_a_match_until_they_bet_or_it_is_over():
    table = seated(3, SHORT)
    shoe = table.next_shoe.stacked(read_cards(deck("T 8", dealer="K 9")))
    table = play(table.apply(Deal(shoe, absent=frozenset({BO, CY}))), "stand")
    assert places(table) == [(1, "Ann", 99_000)]
    with refused(Reason.BET_OVER_CHIPS, chips=99_000):
        table.apply(PlaceBet(BO, 100_000))
    assert [*table.apply(PlaceBet(BO, 1_000)).ranking] == [ANN, BO]
    assert len(table.apply(NewGame()).seats.playing) == 3
