"""A released round file must always verify. Never edit one in `released/`: add one."""

import random
import re
import unicodedata
from functools import reduce
from pathlib import Path

import msgspec
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from blackjack_core import (
    CASINO,
    Deal,
    Leave,
    MakeMove,
    PlaceBet,
    Shuffle,
    Skip,
    Stakes,
    Table,
    legal_moves,
)
from tests.support.decks import NAMES, any_shoe, seated
from tests.support.server import ROOT
from web.cli import main
from web.history.format_1 import moves_with_players
from web.history.grading import grade
from web.history.recording import record
from web.history.round_file import MoveRecord, RoundFile
from web.rooms.house_rules import HOUSE_RULES
from web.rooms.shuffles import RoundShuffle
from web.views.past_round import round_view

RELEASED = sorted(Path(__file__).parent.glob("released/*.json"))


def verify(text):
    return CliRunner().invoke(main, ["verify", "-"], input=text, catch_exceptions=False)


def read(name):
    return (Path(__file__).parent / "released" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_a_released_file_verifies_is_graded_and_is_written_back_unchanged(path):
    text = read(path.name)
    assert verify(text).exit_code == 0
    file = msgspec.json.decode(text, type=RoundFile)
    assert msgspec.json.decode(msgspec.json.encode(file)) == msgspec.json.decode(text)
    assert (sum(each.decisions for each in grade(file).values()) > 0) != bool(file.twist)


@pytest.mark.parametrize("times", [1, -1], ids=["once", "everywhere"])
def test_a_name_saved_in_decomposed_form_is_the_same_name(times):
    text = read("1-casino.json").replace("철수", unicodedata.normalize("NFD", "철수"), times)
    assert verify(text).exit_code == 0


def test_a_name_in_a_file_is_not_judged_by_todays_rules_and_cannot_steer_the_terminal():
    text = read("1-classic.json").replace("Ann", "Bartholomew\\u001b[2J")
    assert verify(text).exit_code == 0
    output = verify(text.replace('"total": ', '"total": 1', 1)).output
    assert ("Bartholomew?[2J hands 1 total" in output, "\x1b" in output) == (True, False)


def test_a_rule_from_a_later_version_is_named_and_not_ignored():
    result = verify(read("1-classic.json").replace('"decks"', '"jokers": 2, "decks"'))
    assert (result.exit_code, "'jokers'" in result.output) == (1, True)


def test_a_rounds_page_shows_what_was_recorded_whatever_the_engine_would_say():
    file = msgspec.json.decode(read("1-classic.json"), type=RoundFile)
    file.rules["decks"], file.players[0].hands[0].profit = 3, 12_345
    assert round_view(file).hands[0][0].result.profit == 12_345


@settings(max_examples=300)
@given(st.integers())
def test_the_players_behind_format_1s_skips_are_found_from_the_record_alone(seed):
    chance, moves = random.Random(seed), []
    table = seated(4, replace(CASINO, stakes=Stakes(starting_chips=5_000)))
    for name in NAMES[:4]:
        table = table.apply(PlaceBet(name, chance.choice([1_000, 1_000, 4_000])))
    table = table.apply(Deal(any_shoe(chance, table)))
    while table.waiting_for:
        name, leaver = table.waiting_for[0], chance.choice(table.round.yet_to_play or NAMES[:1])
        move = chance.choice([*legal_moves(table, name), None, None])
        if chance.random() < 0.05 and leaver in table.round.yet_to_play:
            table, step = table.apply(Leave(leaver)), MoveRecord(leaver.text, "leave")
        elif move:
            table, step = table.apply(MakeMove(name, move)), MoveRecord(name.text, move.value)
        else:
            table = reduce(Table.apply, map(Skip, table.waiting_for), table)
            step = MoveRecord(None, "skip")
        moves.append(step)
    file = record(table.round, RoundShuffle(Shuffle("")), game=1)
    assert list(moves_with_players(msgspec.structs.replace(file, moves=moves))) == file.moves


def test_the_docs_describe_every_rule_that_a_file_names():
    page = (ROOT / "docs/fairness.md").read_text(encoding="utf-8")
    assert set(re.findall(r"`rules\.(\w+)`", page)) == {rule.key for rule in HOUSE_RULES}
