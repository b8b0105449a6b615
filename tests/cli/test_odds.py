import json

import pytest
from click.testing import CliRunner

from web.cli import main


def odds(*arguments):
    return CliRunner().invoke(main, ["odds", *arguments])


def values(*arguments):
    return json.loads(odds(*arguments, "--json").output)


def test_the_json_is_each_legal_move_and_its_value():
    found = values("T 6", "--up", "T", "--rules", "casino")
    assert list(found) == ["hit", "stand", "double", "surrender"]
    assert found["hit"] == pytest.approx(-0.534676, abs=1e-6)
    assert set(values("T 6", "--up", "T")) == {"hit", "stand"}
    assert "split" in values("8 8", "--up", "6", "--rules", "casino")
    assert "split" not in values("8 8", "--up", "6", "--rules", "casino", "--decks", "2")


def test_cards_are_read_as_people_type_them():
    clean = values("T 6", "--up", "A")
    for hand in (["10,6"], ["k", "6"], ["Q♥ 6c"], ["１０， ６"]):
        assert values(*hand, "--up", "a") == clean


@pytest.mark.parametrize("option", [("--h17",), ("--decks", "6"), ("--seen", "5 5 K")])
def test_each_option_changes_the_odds(option):
    assert values("T 6", "--up", "A", *option) != values("T 6", "--up", "A")


def test_the_best_move_is_printed_first():
    assert odds("5 6", "--up", "6", "--rules", "casino").output.split()[:3:2] == ["double", "best"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("T X", "--up", "5"), "not a card"),
        (("T 6", "--up", "5 5"), "one card"),
        (("T", "--up", "5"), "no move"),
    ],
)
def test_bad_cards_are_explained(arguments, cause):
    result = odds(*arguments)
    assert (result.exit_code, cause in result.output) == (2, True)


@pytest.mark.parametrize(
    "arguments",
    [
        ("T 6", "--up", "T", "--seen", "5", "5"),
        ("T", "6", "--seen=5", "5", "--up", "T"),
        ("T 6", "--seen", "5", "--up", "T", "--seen", "5"),
        ("--seen", "5", "5", "--up", "T", "T", "6"),
        ("--up", "T", "--seen", "5 5", "T 6"),
    ],
)
def test_seen_cards_are_read_as_meant_and_the_position_is_printed(arguments):
    assert values(*arguments)["stand"] == pytest.approx(-0.592, abs=0.0005)
    assert "Hand: T 6 (16). Up: T. Seen: 5 5." in odds(*arguments).output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("T 6", "--up", "T", "5"), "not clear which cards are the hand"),
        (("--up", "T", "--seen", "5", "5", "T 6"), "not clear which cards are the hand"),
        (("T 6", "--up", "T", "--up", "5"), "one card"),
    ],
)
def test_cards_that_could_belong_in_two_places_are_refused(arguments, cause):
    result = odds(*arguments)
    assert (result.exit_code, cause in result.output) == (2, True)
