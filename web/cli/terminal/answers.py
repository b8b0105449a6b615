"""Asks questions, and reads the answers as people type them."""

import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from getpass import getpass
from typing import TypeVar

from blackjack_core import Move, Name, Refusal
from web.text.game import move_name
from web.text.i18n import _
from web.text.keyboard import as_latin_keys
from web.text.refusals import explain

Answer = TypeVar("Answer")

_YES, _NO = "y yes 예 네 응", "n no 아니 아니요 아니오"
_MOVE_WORDS = {
    Move.HIT: f"{_YES} h hit 히트",
    Move.STAND: f"{_NO} s stand 스탠드",
    Move.DOUBLE: "d double 더블",
    Move.SPLIT: "p split 스플릿",
    Move.SURRENDER: "r surrender 서렌더",
}
_KEYS = {Move.HIT: "y", Move.STAND: "n", Move.DOUBLE: "d", Move.SPLIT: "p", Move.SURRENDER: "r"}
# These jamo are on the keys of D and R, but to a Korean they are short for "yes" and "go".
_AMBIGUOUS = {unicodedata.normalize("NFKC", jamo) for jamo in "ㅇㄱㄲ"}


class UnclearAnswer(Exception):
    pass


def ask(question: str, read: Callable[[str], Answer], is_secret: bool = False) -> Answer:
    """A bad answer gets its cause, and the same question again."""
    while True:
        typed = (getpass if is_secret and sys.stdin.isatty() else input)(f"{question} ")
        if not sys.stdin.isatty():
            print()  # Nobody pressed Enter to end the question's line.
        try:
            return read(typed)
        except Refusal as refusal:
            print(explain(refusal))
        except UnclearAnswer as cause:
            print(cause)


def read_names(typed: str) -> list[Name]:
    return [Name(name) for name in re.split("[,，、]", re.sub(r"[,，、]\s*$", "", typed))]


def read_yes(typed: str) -> bool:
    return _choose(typed, {True: _YES, False: _NO}, _("Answer y or n."))


def keys_for(moves: Iterable[Move]) -> str:
    return ", ".join(f"{_KEYS[move]}={move_name(move)}" for move in moves)


def read_move(typed: str) -> Move:
    return _choose(typed, _MOVE_WORDS, _("Answer with one of the letters shown. Ctrl-C leaves."))


def _choose(typed: str, words: Mapping[Answer, str], advice: str) -> Answer:
    word = unicodedata.normalize("NFKC", typed).strip()
    if word in _AMBIGUOUS:
        cause = _("“%(typed)s” could mean two things.", typed=typed.strip())
        raise UnclearAnswer(f"{cause} {advice}")
    for answer, spellings in words.items():
        if {word, as_latin_keys(word)} & set(spellings.split()):
            return answer
    raise UnclearAnswer(advice)
