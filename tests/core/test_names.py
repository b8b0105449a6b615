import unicodedata

import pytest

from blackjack_core import Name, Reason, Sit, Table
from tests.support.refusals import refused

FAMILY = "👨‍👩‍👧‍👦"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ann \u00a0 Lee\n", "Ann Lee"),
        ("김\u3000철수", "김 철수"),
        (unicodedata.normalize("NFD", "가나다라마바사아자차"), "가나다라마바사아자차"),
        (FAMILY * 10, FAMILY * 10),
        ("\ufeffAnn\u200b", "Ann"),
        ("<b>Bo</b>", "<b>Bo</b>"),
    ],
)
def test_a_name_is_tidied(typed, kept):
    assert Name(typed).text == kept


@pytest.mark.parametrize(
    ("reason", "names"),
    [
        (Reason.NAME_EMPTY, ["", "  ", "\u200b", "\u3164", "\u2800", "\u200d", "\u0301", "\uffa0"]),
        (Reason.NAME_TOO_LONG, ["a" * 11, "가" * 11, FAMILY * 11, "x" + "\u0301" * 40]),
        (Reason.NAME_HAS_CONTROLS, ["A\nB", "A\x00", "\u202eAnn", "A\u200fB", "A\ud800"]),
        (Reason.NAME_IS_DEALER, ["Dealer", " DEALER ", "딜러", "Ｄｅａｌｅｒ", "Dea\u200dler"]),
        (Reason.NAME_IS_DEALER, ["Dеaler", "DΕALER", "DeaІer", "Deaוer"]),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(reason, names):
    for name in names:
        with refused(reason):
            Name(name)


@pytest.mark.parametrize("twin", ["STRASSE", "straße", "Ｓｔｒａｓｓｅ", "Stra\u200dsse\u3164"])
def test_names_that_read_the_same_are_the_same(twin):
    assert Name(twin) == Name("Strasse") != Name("Strass")


def test_a_name_that_was_given_once_is_not_judged_again():
    assert Name.already_given("Bartholomew").text == "Bartholomew"
    assert Name.already_given("ANN") == Name("Ann")


@pytest.mark.parametrize(
    ("first", "twin"),
    [
        ("Ann", "Аnn"),
        ("ann", "ΑΝΝ"),
        ("Cy", "Ϲy"),
        ("Bo", "Во"),
        ("Zoë", "Zоё"),
        ("Сара", "Capa"),
        ("力", "カ"),
    ],
)
def test_a_name_that_differs_only_by_letters_of_another_script_is_taken(first, twin):
    with refused(Reason.NAME_TAKEN, name=Name(first)):
        Table().apply(Sit(Name(first))).apply(Sit(Name(twin)))


@pytest.mark.parametrize(
    "names",
    [
        "Ann Änn Анна Άννα",
        "Ian lan Al AI",
        "Jose José",
        "Sıla Sila",
        "민수 민서 李 季",
        "Bo B0 דן دان",
    ],
)
def test_real_names_in_any_script_sit_side_by_side(names):
    table = Table()
    for name in names.split():
        table = table.apply(Sit(Name(name)))
    assert len(table.seats.taken) == len(names.split())
