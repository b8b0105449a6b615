"""Published figures are from Eric Farmer's analyzer (possibly-wrong/blackjack 7.6)."""

import json

import pytest
from click.testing import CliRunner

from web.cli import main


def run(arguments):
    result = CliRunner().invoke(main, arguments.split(), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


@pytest.mark.parametrize(
    ("options", "profit", "within"),
    [
        ("--rules casino", -0.00330262, 1e-7),
        ("--rules casino --max-hands 2", -0.00384282, 1e-7),
        ("--rules casino --no-das", -0.00471963, 1e-7),
        ("--rules casino --double 9-11", -0.00426352, 1e-7),
        ("--rules casino --resplit-aces", -0.00261395, 1e-7),
        ("--rules casino --no-surrender --decks 8", -0.00430581, 1e-7),
        ("", -0.01928, 5e-6),
        ("--rules one-chip", 0.00396, 5e-6),
        # From Wizard of Odds' appendix 9. Without the peek there is no surrender.
        ("--rules casino --no-peek --h17", -0.0072705, 5e-6),
    ],
)
def test_a_whole_game_is_worth_the_published_figure(options, profit, within):
    found = json.loads(run(f"edge --json {options}"))
    assert list(found) == ["main", "perfect-pairs", "21+3"]
    assert found["main"] == pytest.approx(profit, abs=within)


def test_the_plain_output_has_the_tables_own_bets_and_rules():
    lines = run("edge --rules casino").splitlines()
    assert [line.split() for line in lines[:3]] == [
        ["main", "-0.003303"],
        ["perfect-pairs", "-0.061093"],
        ["21+3", "-0.046210"],
    ]
    assert "edge is 0.33%" in lines[4]
    assert "21+3" not in run("edge")


def test_odds_takes_the_same_rules():
    def split(options):
        return json.loads(run(f"odds 8 8 --up 6 --rules casino --json {options}"))["split"]

    assert split("--max-hands 2") == pytest.approx(0.32786366, abs=1e-6)
    assert split("--max-hands 2 --no-das") < split("--max-hands 2") < split("")
    assert "surrender" not in run("odds T 6 --up T --rules casino --no-peek")
