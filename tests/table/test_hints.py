from tests.support.decks import deck
from tests.support.guests import deal, table_of


def hint(guest):
    return " ".join(guest.get(guest.path + "/hint").text.split())


def test_a_hint_compares_my_moves_in_chips_and_nobody_else_hears_of_it(server):
    ann, bo = table_of(server, 2, preset="casino")
    version = deal([ann], deck("T 6", dealer="T 9"), amount=10_000).version
    assert hint(ann).replace("\N{MINUS SIGN}", "-") == (
        "Best move: Surrender "
        "Played on, this hand loses 53.5% of the bet on average, and giving up loses only half. "
        "The figures Profit on average, for a bet of 10,000 "
        "Surrender -5,000 Hit -5,347 Stand -5,410 Double -10,694 "
        "Every move loses on average here. The best one loses least. "
        "You bust on a hit: 61% The dealer busts: 23%"
    )
    assert hint(bo) == "It is not your turn."
    assert bo.get().version == version


def test_the_host_can_turn_hints_off(server):
    (ann,) = table_of(server, 1)
    assert deal([ann], deck("T 6", dealer="T 9")).select("#ask-hint")
    assert ann.do("hints", to="off").select("#ask-hint") == []
    assert hint(ann) == "The host has turned hints off."


def test_a_hand_that_cannot_bust_says_so_with_no_minus_sign(server):
    (ann,) = table_of(server, 1, preset="casino")
    deal([ann], deck("7 4", dealer="T 9"))
    assert "You bust on a hit: 0%" in hint(ann)
