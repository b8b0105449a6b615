"""What each twist does to the cards and the chips."""

import pytest
from msgspec.structs import replace

from blackjack_core import (
    CASINO,
    PARTY,
    TWISTS,
    Choose,
    Leave,
    MakeMove,
    Move,
    Order,
    Phase,
    PlaceBet,
    Reason,
    Refusal,
    SideBet,
    Skip,
    Stakes,
    legal_moves,
)
from blackjack_core.events import LieShown
from blackjack_core.twists.rivalry import stake_at
from tests.support.decks import ANN, BO, CY, announcing, play, seated, twisted

CASINO_MATCH = replace(CASINO, match_rounds=15, twists=True)


def moved(table):
    return [result.twist_profit for result in table.round.settlement.players.values()]


def choosing(table, *choices):
    for choice in choices:
        table = table.apply(Choose(table.waiting_for[0], choice))
    return table


def ranks(table, name, viewer=None):
    seen = table.round.seen_by(viewer).players[name]
    faces = (seen.faces_of(spot) for spot in seen.player.spots)
    return " | ".join(" ".join(card.rank.code if card else "?" for card in it) for it in faces)


def refusal(table, command):
    with pytest.raises(Refusal) as caught:
        table.apply(command)
    return caught.value.reason


@pytest.mark.parametrize(("chips", "stake"), [(100_000, 5_000), (1_000, 100), (2_100, 200)])
def test_the_stake_is_a_twentieth_rounded_up(chips, stake):
    assert stake_at(replace(PARTY, stakes=Stakes(starting_chips=chips))) == stake


@pytest.mark.parametrize("twist", [twist.text for twist in TWISTS])
def test_a_twist_has_no_side_bets_or_insurance(twist):
    table = seated(2, CASINO_MATCH)
    leader = replace(table.seats[ANN], bankroll=table.seats[ANN].bankroll.brought_to(200_000))
    table = announcing(table.with_seat(leader), twist)
    side_bet = PlaceBet(ANN, 1_000, {SideBet.PERFECT_PAIRS: 100})
    assert refusal(table, side_bet) is Reason.SIDE_BET_NOT_OFFERED
    table = twisted(twist, "T 9", "T 8", dealer="A 7", rules=CASINO_MATCH, chips=[200_000])
    assert table.round.twist.text == twist
    assert table.phase in (Phase.PLAYING, Phase.TWIST)


@pytest.mark.parametrize(
    ("hands", "draws", "moves", "profits"),
    [
        (("T 9", "T 8", "T 7"), "", "stand stand stand", [10_000, -5_000, -5_000]),
        (("T 9", "T 9", "T 7"), "", "stand stand stand", [2_500, 2_500, -5_000]),
        (("T 5", "A K"), "6", "hit", [-5_000, 5_000]),
        (("T 6", "T 2"), "T", "hit stand", [-5_000, 5_000]),
        (("T 6", "T 5"), "T T", "hit hit", [0, 0]),
        (("9 9", "T 9"), "2 A", "split stand stand stand", [5_000, -5_000]),
    ],
    ids=["best", "shared", "natural", "bust", "all bust", "split"],
)
def test_the_best_hand_takes_a_showdown(hands, draws, moves, profits):
    assert moved(play(twisted("showdown", *hands, dealer="T 7", draws=draws), moves)) == profits


def test_a_showdown_takes_no_more_than_a_player_has_and_the_dealer_keeps_the_odd_chip():
    hands = "T 9", "T 9", "T 9", "T 2"
    chips = 100_000, 100_000, 100_000, 1_100
    table = play(twisted("showdown", *hands, dealer="T 9", chips=chips), "stand " * 4)
    assert moved(table) == [33, 33, 33, -100]
    assert [seat.bankroll.profit for seat in table.seats] == [33, 33, 33, -1_100]
    assert table.dealer_profit == 1_001


def test_a_surrendered_hand_beats_nothing():
    table = twisted("showdown", "T 9", "T 2", dealer="T 7", rules=CASINO_MATCH)
    assert moved(play(table, "surrender stand")) == [-5_000, 5_000]


def test_a_showdown_shows_others_only_how_many_cards():
    table = play(twisted("showdown", "8 8", "T 8", dealer="T 7", draws="2 3 4"), "split hit")
    assert ranks(table, ANN, ANN) == "8 2 4 | 8 3"
    assert ranks(table, ANN, BO) == ranks(table, ANN) == "? ? ? ? ?"
    assert ranks(play(table, "stand stand stand"), ANN) == "8 2 4 | 8 3"


@pytest.mark.parametrize(("twist", "profit"), [("showdown", 5_000), ("bounty", 39_800)])
def test_a_dealers_natural_still_settles_it(twist, profit):
    table = twisted(twist, "T 8", "T 9", dealer="A K", chips=[200_000])
    assert moved(table) == [-profit, profit]


def test_those_who_beat_the_leader_share_a_fifth_of_what_the_leader_then_has():
    hands = "T 9", "T 8", "T T", "A 9", "T 8"
    table = twisted("bounty", *hands, dealer="T 7", chips=[100_000, 150_000], bets=[1_000, 1_100])
    assert moved(play(table, "stand " * 5)) == [10_073, -30_220, 10_073, 10_073, 0]


def test_a_bust_does_not_beat_a_leader_who_busts():
    table = twisted("bounty", "T 6", "T 5", dealer="T 7", draws="T T", chips=[200_000])
    assert moved(play(table, "hit hit")) == [0, 0]


def test_a_forehead_card_is_seen_only_by_the_other_players_until_the_hand_ends():
    table = twisted("forehead", "T 9", "5 6", dealer="9 8", draws="2")
    assert [ranks(table, ANN, viewer) for viewer in (ANN, BO, CY, None)] == [
        "T ?",
        "T 9",
        "T ?",
        "T ?",
    ]
    table = play(choosing(table, "hit", "hit"), "hit")
    assert ranks(table, ANN, ANN) == "T ? 2"
    assert ranks(play(table, "stand"), ANN) == "T 9 2"


def test_a_forehead_hand_ends_only_by_standing_or_busting():
    table = choosing(twisted("forehead", "A K", "8 8", dealer="9 8", draws="5 2"), "hit", "stand")
    assert legal_moves(table, ANN) == legal_moves(table, BO) == (Move.HIT, Move.STAND)
    table = table.apply(MakeMove(BO, Move.HIT))
    assert table.waiting_for == (ANN, BO)
    table = play(table, "stand hit")
    assert [each.profit for each in table.round.settlement.players.values()] == [1_500, -1_000]


@pytest.mark.parametrize(
    ("hand", "advice", "is_lie"),
    [
        ("T 7", "hit", True),
        ("T 6", "hit", False),
        ("A 7", "hit", False),
        ("A 8", "hit", True),
        ("5 6", "stand", True),
        ("T 2", "stand", False),
    ],
)
def test_only_advice_that_no_honest_friend_gives_is_a_lie(hand, advice, is_lie):
    table = choosing(twisted("forehead", "T T", hand, dealer="9 8"), advice).apply(Skip(BO))
    lies = [each for each in play(table, "stand stand").round.events if isinstance(each, LieShown)]
    assert lies == [LieShown(ANN, BO)] * is_lie


def test_choices_are_shown_only_when_all_are_in():
    table = choosing(twisted("forehead", "T 9", "5 6", dealer="9 8"), "hit")
    assert (table.phase, table.round.seen_by(BO).choices) == (Phase.TWIST, {})
    assert refusal(table, MakeMove(BO, Move.STAND)) is Reason.MOVE_NOT_ALLOWED
    assert refusal(table, Choose(BO, "double")) is Reason.MOVE_NOT_ALLOWED
    assert refusal(table, Choose(ANN, "stand")) is Reason.NOT_YOUR_TURN
    assert table.apply(Skip(BO)).round.seen_by(None).choices == {ANN: "hit", BO: ""}


@pytest.mark.parametrize("order", list(Order))
def test_each_card_goes_to_the_next_player_and_can_make_or_break_a_natural(order):
    rules = replace(PARTY, order=order)
    table = twisted("pass-it-on", "A K", "5 Q", "3 4", dealer="9 8", rules=rules)
    assert table.waiting_for == (ANN, BO, CY)
    table = choosing(table, "first", "first").apply(Skip(CY))
    assert [ranks(table, name) for name in (ANN, BO, CY)] == ["4 K", "A Q", "3 5"]
    assert table.round.yet_to_play == (ANN, CY)


def test_the_peek_comes_after_the_passing_and_before_other_questions():
    table = choosing(twisted("pass-it-on", "A 5", "6 K", dealer="A K"), "second", "second")
    assert [each.profit for each in table.round.settlement.players.values()] == [0, -1_000]
    for twist in ("forehead", "back-a-friend"):
        assert twisted(twist, "T 5", "6 K", dealer="A K").round.is_over


def test_a_leaver_passes_the_second_card_and_stands():
    table = twisted("pass-it-on", "A K", "5 Q", dealer="9 8").apply(Leave(ANN))
    table = choosing(table, "first")
    assert (ranks(table, ANN), table.waiting_for) == ("A 5", (BO,))


def test_a_backer_wins_two_stakes_or_four_on_a_stiff_hand():
    table = twisted("back-a-friend", "8 8", "T T", "T 7", "A K", dealer="T 8", draws="T A")
    assert table.decisions[ANN].choices == ("Bo", "Cy")
    table = play(choosing(table, "Bo", "Cy", "Ann", "Ann"), "split stand stand stand stand")
    assert moved(table) == [10_000, 0, 20_000, 20_000]


def test_nobody_is_asked_to_back_a_natural():
    assert twisted("back-a-friend", "T 9", "A K", dealer="9 8").waiting_for == (BO,)
    assert twisted("back-a-friend", "A Q", "A K", dealer="9 8").round.is_over


def test_an_open_dealer_shows_both_cards_and_a_bot_plays_to_them():
    table = twisted("open-dealer", "T 8", "T 3", dealer="9 T")
    seen = table.round.seen_by(ANN)
    assert (seen.dealer.total, seen.twist.bots_move(seen)) == (19, Move.HIT)
    seen = twisted("open-dealer", "T 8", "T 3", dealer="T 6").round.seen_by(BO)
    assert seen.twist.bots_move(seen) is Move.STAND
