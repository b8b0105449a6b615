"""A game's rounds, checked together, by `verify` and by a checker written from docs/fairness.md."""

import copy
import json
import random

import msgspec
import pytest
from click.testing import CliRunner

from blackjack_core import CASINO
from tests.history.checker import shoe_by_the_docs
from tests.support.evening import Evening
from tests.support.forms import next_form
from tests.support.guests import table_of
from web.cli import main
from web.history.recording import record


def rounds_of(evening, how_many):
    chance, files = random.Random(0), []
    while len(files) < how_many:
        played = evening.room.table.rounds_played
        name, fields = next_form(evening.room, chance)
        room = evening.do(evening.room.people[name].browser, **fields)
        if room.table.rounds_played > played:
            file = record(room.table.round, room.shuffles.on_the_felt, room.table.game.number)
            files.append(msgspec.to_builtins(file))
    return files


@pytest.fixture(scope="module")
def files():
    return rounds_of(Evening(5, CASINO), 18)


def verify(tmp_path, *contents):
    paths = [tmp_path / f"{number}.json" for number in range(len(contents))]
    for path, content in zip(paths, contents, strict=True):
        path.write_text(json.dumps(content))
    return CliRunner().invoke(main, ["verify", *map(str, paths)], catch_exceptions=False)


def test_the_docs_are_enough_to_redo_each_shuffle(files):
    for file in files:
        dealt = file["dealt"].split()
        assert shoe_by_the_docs(file)[: len(dealt)] == dealt
    assert ["discards" in file for file in files].count(False) == 2


def test_rounds_verify_alone_and_together_in_any_order(files, tmp_path):
    assert verify(tmp_path, files[3]).exit_code == 0
    for result in (verify(tmp_path, files), verify(tmp_path, *reversed(files), files[0])):
        assert (result.exit_code, "one lasting shoe" in result.output) == (0, True)


def test_a_missing_round_or_a_new_game_is_said_and_not_passed_over(files, tmp_path):
    for later, said in (
        (files[2], "Round 3 has an unchecked shoe"),
        (files[0] | {"round": 3}, "Round 3 has an unchecked shoe"),
        (files[0] | {"round": 2, "game": 2}, "The table's round 2 has a full shoe"),
        (files[0] | {"round": 2, "game": 2, "round_of_game": 1}, "Round 1 of game 2 has a full"),
    ):
        output = verify(tmp_path, files[0], later).output
        assert (said in output, "one lasting shoe" in output) == (True, False)
    assert verify(tmp_path, files[0] | {"game": 2}, files[0] | {"round": 2}).exit_code == 1


def test_a_round_from_another_shoe_or_an_early_reshuffle_is_caught(files, tmp_path):
    first, second = rounds_of(Evening(5, CASINO, seed=9), 2)
    for stranger, named in ((second, "not the cards that were played"), (first, "early")):
        assert verify(tmp_path, stranger).exit_code == 0
        result = verify(tmp_path, files[0], stranger | {"round": 2})
        assert (result.exit_code, named in result.output) == (1, True)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda file: file["players"][0]["side_bets"][0].update(profit=900), "side_bets 1 profit"),
        (lambda file: file["players"][0].pop("side_bets"), "Ann"),
        (lambda file: file.update(discards="AS " * 7), "cannot be replayed"),
        (lambda file: file.pop("game"), "which game"),
        (lambda file: file.pop("discards"), "the shuffle gives"),
    ],
)
def test_a_changed_side_bet_or_shoe_fails(files, tmp_path, change, named):
    change(file := copy.deepcopy(files[1]))
    result = verify(tmp_path, file)
    assert (result.exit_code, named in result.output) == (1, True), result.output


def test_a_games_download_verifies(server, tmp_path):
    (ann,) = table_of(server, 1, preset="casino")
    while server.room(ann.code).table.rounds_played < 3:
        ann.act(**next_form(server.room(ann.code), random.Random(0))[1])
    result = verify(tmp_path, ann.http.get(f"{server.url}{ann.path}/rounds.json").json())
    assert "All 3 rounds check out" in result.output
