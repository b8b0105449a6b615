"""Every flag that docs/command-line.md gives works with every preset."""

import re

import pytest
from click.testing import CliRunner

import blackjack_core.odds
from blackjack_core import PRESETS
from tests.support.server import ROOT
from web.cli import main

EXAMPLES = {"--chips": "50000", "--cards": "2H", "--up": "T", "--seen": "5", "--decks": "1|2|4|6|8"}
BASES = {"play": [], "odds": ["8 8", "--up", "6"], "edge": []}


def documented(command):
    """Each flag in the command's section, once for each of its values."""
    text = (ROOT / "docs/command-line.md").read_text(encoding="utf-8").replace("\\|", "|")
    section = text.split(f"## blackjack {command}\n")[1].split("\n## ")[0]
    for flag, values in re.findall(r"`(--[\w-]+) ?([^`]*)`", section):
        if flag not in ("--rules", "--up"):
            values = EXAMPLES.get(flag, values)
            yield from ([flag, value] for value in values.split("|")) if values else [[flag]]


def run(*arguments):
    return CliRunner().invoke(main, arguments, input="Ann\n", catch_exceptions=False)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("command", BASES)
def test_every_flag_works(command, preset, monkeypatch):
    # The sums have tests of their own, and would take a minute here.
    monkeypatch.setattr(blackjack_core.odds, "whole_game_value", lambda _rules: 0.0)
    flags = list(documented(command))
    if command == "edge":
        flags += (each for each in documented("odds") if each[0] != "--seen")
    results = [(each, run(command, *BASES[command], "--rules", preset, *each)) for each in flags]
    assert len(results) > 8
    assert [(flag, result.output) for flag, result in results if result.exit_code] == []


@pytest.mark.parametrize("chips", ["1", "20", "150"])
def test_one_chip_starts_with_any_number_of_chips(chips):
    assert run("play", "--rules", "one-chip", "--chips", chips).exit_code == 0
    assert run("play", "--rules", "classic", "--chips", chips).exit_code == 2
