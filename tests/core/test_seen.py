"""What one viewer may see of a round."""

import pickle

from msgspec.structs import replace

from blackjack_core import CASINO, ChooseAhead, Move, Name, read_cards
from tests.support.decks import dealt, play

ANN, BO = Name("Ann"), Name("Bo")


def test_rounds_that_differ_only_in_unseen_cards_look_the_same_to_everyone():
    one, other = (dealt("9H 5H", "8H 4H", dealer=f"7C {hole}") for hole in ("KC", "2C"))
    other = replace(other, round=replace(other.round, shoe=other.round.shoe.shuffled(list.reverse)))
    for viewer in (ANN, BO, None):
        seen = [table.round_seen_by(viewer) for table in (one, other)]
        assert repr(seen[0]) == repr(seen[1])
        assert b"Shoe" not in pickle.dumps(seen[0])


def test_the_hole_card_is_seen_once_the_round_is_over():
    table = dealt("9H 5H", dealer="7C KC")
    assert table.round_seen_by(ANN).cards_dealt == read_cards("9H 7C 5H")
    assert play(table, "stand").round_seen_by(ANN).cards_dealt == read_cards("9H 7C 5H KC")


def test_a_decision_and_a_move_chosen_ahead_are_seen_by_their_player_alone():
    table = dealt("9 5", "8 4", dealer="7 K", rules=CASINO).apply(ChooseAhead(BO, Move.HIT))
    seen = [table.round_seen_by(viewer) for viewer in (ANN, BO, None)]
    assert [each.move_ahead for each in seen] == [None, Move.HIT, None]
    assert [each.decision and each.decision.player for each in seen] == [ANN, BO, None]
