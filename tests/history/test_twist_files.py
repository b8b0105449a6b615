"""A twist's round is recorded, replayed and checked like any other."""

import json
import logging
import unicodedata

import pytest

from blackjack_core import TWISTS
from blackjack_core.events import MoveForced, MoveMade
from blackjack_core.review import moves_made
from tests.history import checker
from tests.history.test_round_files import verify
from tests.history.twist_rounds import any_twist_round
from tests.support.server import ROOT
from web.history.grading import grade_files
from web.history.round_file import PlayerRecord

each_twist = pytest.mark.parametrize("twist", [each.text for each in TWISTS])


def first_file(twist, field):
    """A round in which the first player has this field."""
    files = (any_twist_round(twist, seed)[1] for seed in range(200))
    return next(file for file in files if file["players"][0].get(field))


@each_twist
def test_any_twist_round_verifies_and_can_be_gone_through_again(twist):
    for seed in range(25):
        round_, file = any_twist_round(twist, seed)
        result = verify(json.dumps(file))
        assert (file["twist"], result.exit_code) == (twist, 0), result.output
        moves = [each for each in round_.events if isinstance(each, MoveMade | MoveForced)]
        assert [made for _before, made in moves_made(round_)] == moves


@each_twist
def test_the_docs_are_enough_to_check_any_twist_round(twist):
    for seed in range(120):
        file = any_twist_round(twist, seed)[1]
        assert file | checker.Round(file).results() == file, seed


def test_the_docs_describe_every_twist_and_every_field_that_one_adds():
    page = (ROOT / "docs/fairness.md").read_text(encoding="utf-8")
    assert [each.text for each in TWISTS if f"| `{each.text}` |" not in page] == []
    assert [each for each in PlayerRecord.__struct_fields__ if f"{each}`" not in page] == []


@each_twist
def test_a_twist_round_has_no_grade_and_that_is_no_error(twist, caplog):
    with caplog.at_level(logging.WARNING):
        assert grade_files({3: json.dumps(any_twist_round(twist, 0)[1])}) == {3: {}}
    assert caplog.text == ""


def test_a_friend_who_is_backed_under_a_decomposed_name_is_the_same_friend():
    files = (any_twist_round("back-a-friend", seed)[1] for seed in range(200))
    file = next(each for each in files if each["players"][0].get("choice") == "철수")
    assert verify(unicodedata.normalize("NFD", json.dumps(file, ensure_ascii=False))).exit_code == 0


@pytest.mark.parametrize(
    ("twist", "field", "change", "named"),
    [
        ("showdown", "twist_profit", lambda chips: chips + 100, "Ann twist_profit"),
        ("bounty", "twist_profit", lambda chips: 0, "Ann twist_profit"),
        ("forehead", "lied_to", lambda name: None, "Ann lied_to"),
        ("pass-it-on", "passed", lambda passed: passed | {"to": "Ann"}, "Ann passed to"),
    ],
)
def test_a_change_to_what_a_twist_did_is_named(twist, field, change, named):
    file = first_file(twist, field)
    file["players"][0][field] = change(file["players"][0][field])
    result = verify(json.dumps(file))
    assert (result.exit_code, named in result.output) == (1, True), result.output


@pytest.mark.parametrize(
    ("twist", "effect", "choices"),
    [
        ("forehead", "lied_to", ("hit", "stand", "", "double", None)),
        ("pass-it-on", "passed", ("first", "second", "", None)),
        ("back-a-friend", "twist_profit", ("", "Ann", "Nobody", None)),
    ],
)
def test_a_changed_choice_fails(twist, effect, choices):
    file = first_file(twist, effect)
    for choice in set(choices) - {file["players"][0]["choice"]}:
        file["players"][0]["choice"] = choice
        assert verify(json.dumps(file)).exit_code == 1, choice


@pytest.mark.parametrize(
    ("twist", "effect"),
    [
        ("showdown", "twist_profit"),
        ("bounty", "twist_profit"),
        ("back-a-friend", "choice"),
        ("forehead", "choice"),
        ("pass-it-on", "choice"),
    ],
)
def test_another_twist_in_its_place_fails(twist, effect):
    file = first_file(twist, effect)
    for other in {"", "jokers", *(each.text for each in TWISTS)} - {twist}:
        assert verify(json.dumps(file | {"twist": other})).exit_code == 1, other
    assert "its format did not have" in verify(json.dumps(file | {"format": 3})).output
