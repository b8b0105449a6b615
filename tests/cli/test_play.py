import re
import signal
import subprocess
import sys

import pytest

from blackjack_core import Move
from tests.support.commands import blackjack
from tests.support.decks import deck
from tests.support.server import ROOT
from web.cli.terminal.answers import UnclearAnswer, read_move, read_names, read_yes

EXAMPLE = "2H 7C 3D 8S KS 9C AC 8D"


def play(answers, *options, **environment):
    done = blackjack("play", *options, typed=answers.replace("|", "\n") + "\n", **environment)
    assert done.returncode == 0, done.stdout
    return done.stdout


@pytest.mark.parametrize(
    ("language", "dealer", "lines"),
    [
        (
            "en",
            "Dealer",
            ["Dealer shows 3♦", "Dealer draws 8♦", "Ann  2♥ 8♠ A♣ (21)  21 beats 20  +10,000"],
        ),
        (
            "ko",
            "딜러",
            [
                "딜러 오픈 카드: 3♦",
                "딜러 히트: 8♦",
                "딜러  3♦ 9♣ 8♦ (20)  1승 0무 1패",
            ],
        ),
    ],
)
def test_the_worked_example(language, dealer, lines):
    output = play("Ann, Bo|10,000|20000|y|n|n", "--cards", EXAMPLE, "--lang", language)
    assert f"\n{dealer}: +10,000\nAnn: +10,000\nBo: -20,000\n" in output
    assert set(lines) <= set(output.splitlines())
    assert output.index("9♣") > output.rindex("(y=")


def test_the_language_follows_the_locale():
    assert "딜러" in play("Ann", LANGUAGE="", LC_ALL="", LC_MESSAGES="", LANG="ko_KR.UTF-8")


def test_a_bad_answer_gets_its_cause_and_the_same_question():
    output = play("Ann, ann|Ann,,Bo|Ann|150|1000|?|d|ㅇ|s", "--cards", deck("T 8", dealer="9 9"))
    for cause in ("is taken", "others can see", "minimum bet is 1,000", "not open", "two things"):
        assert cause in output
    assert output.count("another card on 10♠ 8♠ (18)? (y=Hit, n=Stand)") == 4
    assert "\nDealer: 0\nAnn: 0\n" in output


def test_casino_moves():
    cards = deck("8 8", "T 6", dealer="A 7", draws="3 T K")
    output = play("Ann，Bo，|1000|1000|y|n|P|double|ㄴ|R", "--rules", "casino", "--cards", cards)
    assert "\nDealer: -1,000\nAnn: +1,500\nBo: -500\n" in output


def test_one_chip_asks_for_no_bet():
    assert "\nAnn: +2\n" in play("Ann", "--rules", "one-chip", "--cards", deck("A K", dealer="T 9"))


def test_a_broke_player_is_offered_a_rebuy():
    options = ("--chips", "1,000", "--cards", deck("T 7", dealer="T 8"))
    assert play("Ann|1000|n|y|y", *options).count("you have 1,000") == 2
    assert play("Ann|1000|n|y|n", *options).count("you have") == 1


@pytest.mark.parametrize(
    ("option", "cause"),
    [("--cards=AS AS", "that many of AS"), ("--cards=1X", "not a card"), ("--chips=150", "100")],
)
def test_a_bad_option_is_explained(option, cause):
    done = blackjack("play", option)
    assert (done.returncode, cause in done.stdout) == (2, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send this to a child")
def test_ctrl_c_leaves_cleanly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "web", "play"], cwd=ROOT, **pipes) as game:
        game.stdout.readline()
        game.send_signal(signal.SIGINT)
        assert (game.wait(20), game.stderr.read()) == (0, b"")


@pytest.mark.parametrize(
    ("move", "spellings"),
    [
        (Move.HIT, "y H YES Hit ㅛ ㅗ ㅛㄷㄴ ㅗㅑㅅ ｙ 네"),
        (Move.STAND, "n S no STAND ㅜ ㄴ ㅜㅐ ㄴㅅ뭉 아니요"),
        (Move.DOUBLE, "d Double 애ㅕㅠㅣㄷ 더블"),
        (Move.SPLIT, "p split ㅔ ㅖ 네ㅣㅑㅅ"),
        (Move.SURRENDER, "R surrender 녁ㄱ둥ㄷㄱ"),
    ],
)
def test_moves_are_read_in_any_case_and_on_a_korean_layout(move, spellings):
    assert {read_move(f" {typed} ") for typed in spellings.split()} == {move}


@pytest.mark.parametrize("typed", ["ㅇ", "ㄱ", "ㄲ", "ㅇㅇ", "ㄱㄱ", "\u110b", ""])
def test_what_could_mean_yes_is_never_a_double_or_a_surrender(typed):
    for read in (read_move, read_yes):
        with pytest.raises(UnclearAnswer):
            read(typed)


def test_names_are_split_at_any_comma():
    assert [str(name) for name in read_names(" Ann，철수 , Bo Li, ")] == ["Ann", "철수", "Bo Li"]


def test_party_is_the_same_match_with_its_rising_minimum_and_a_winner():
    """The answers fit any cards: a bet takes the empty line, and a turn asks again until "n"."""
    typed = "Ann, Bo\n" + "\nn\n" * 200
    said = blackjack("play", "--rules", "party", typed=typed).stdout
    assert re.findall(r"Round (\d+) of 15", said) == [str(number) for number in range(1, 16)]
    minimums = re.findall(r"bet the minimum, ([\d,]+)\.", said)
    assert minimums == ["1,000"] * 5 + ["5,000"] * 5 + ["10,000"] * 5
    assert re.findall(r"is now ([\d,]+)", said) == ["5,000", "10,000"]
    assert said.index("Bets are secret") > said.index("Round 15 of 15")
    assert re.search(r"1st  (Ann|Bo)  [\d,]+\n.*\n\n.* wins?!\n\nRematch", said)
    assert "Rebuy" not in said
