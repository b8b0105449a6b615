from msgspec.structs import replace

from blackjack_core import Bankroll, Forget, Game, Leave, Name, NewGame, Reason, Sit
from tests.support.decks import ANN, BO, CY, NAMES, dealt, play, profit, seated
from tests.support.refusals import refused

EIGHTH = Name("Hal")


def test_a_name_is_unique_whatever_its_case():
    with refused(Reason.NAME_TAKEN):
        seated().apply(Sit(Name("aNN")))


def test_the_eighth_person_waits_for_a_free_seat():
    with refused(Reason.TABLE_FULL):
        seated(7).apply(Sit(EIGHTH))
    assert EIGHTH in seated(7).apply(Leave(BO)).apply(Sit(EIGHTH)).seats


def test_someone_who_sits_down_mid_round_is_not_in_it():
    table = dealt("T 7", dealer="T 8").apply(Sit(BO))
    assert not table.is_dealt_in(BO)
    assert play(table, "stand").chips_of(BO) == 100_000


def test_leaving_mid_round_stands_and_settles_the_hand():
    table = dealt("T 7", "T 9", "9 9", dealer="K 8").apply(Leave(BO))
    assert play(table, "stand").waiting_for == (CY,)
    assert profit(play(table, "stand stand"), BO) == 1_000


def test_a_seat_left_mid_round_is_free_only_after_it():
    table = dealt(*["T 7"] * 4, *["9 8"] * 3, dealer="K 8").apply(Leave(NAMES[6]))
    assert not table.allows(Sit(EIGHTH))
    assert table.allows(Sit(NAMES[6]))
    assert play(table, "stand " * 6).allows(Sit(EIGHTH))


def test_coming_back_restores_chips_and_buys_none():
    table = dealt("T 7", dealer="T 8").apply(Leave(ANN)).apply(Sit(Name("ANN")))
    assert table.seats[ANN].bankroll == Bankroll(99_000, bought_in=100_000)
    assert table.seats[ANN].name.text == "Ann"


def test_a_new_game_gives_everyone_fresh_chips():
    table = play(dealt("T 7", dealer="T 8"), "stand").apply(NewGame())
    assert (table.round, table.dealer_profit, table.game) == (None, 0, Game(2, first_round=2))
    assert table.seats[ANN] == replace(seated().seats[ANN], last_dealt_in=1)


def test_only_a_name_with_no_seat_and_no_round_can_be_forgotten():
    assert seated(2).apply(Leave(BO)).apply(Forget(BO)) == seated(1)
    in_play = dealt("T 7", "T 9", dealer="T 8").apply(Leave(BO))
    for table in (seated(1), seated(2), in_play, play(in_play, "stand")):
        with refused(Reason.NAME_IN_USE):
            table.apply(Forget(BO))
