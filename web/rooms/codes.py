"""Table codes. Knowing one is all the invitation that anyone needs."""

import hashlib
import re
from random import Random

from web.text.keyboard import as_latin_keys

# The letters leave out all that can be misread: no 0/O/Q, 1/I/L, 2/Z, 5/S, 6/G, 8/B or U/V.
ALPHABET = "ACDEFHJKMNPRTWXY3479"
LENGTH = 10  # 43 bits
# A TV's code lasts minutes and gives nothing to whoever guesses it, so it can be short.
PAIRING_LENGTH = 6

_IN_LINK = re.compile(r".*/t/([\w-]+)")


def new_code(random: Random) -> str:
    return "".join(random.choice(ALPHABET) for _ in range(LENGTH))


def new_pairing_code(random: Random) -> str:
    return new_code(random)[:PAIRING_LENGTH]


def new_watch_key(random: Random) -> str:
    """The key in the links to a table's record. It is drawn apart from the code, to hide it."""
    return random.randbytes(12).hex()


def read_code(typed: str) -> str | None:
    """
    >>> read_code(" acdef–HJK34 "), read_code("http://table.test/t/ACDEFHJK34"), read_code("ace")
    ('ACDEFHJK34', 'ACDEFHJK34', None)
    """
    link = _IN_LINK.match(typed)
    return _read(link[1] if link else typed, LENGTH)


def read_pairing_code(typed: str) -> str | None:
    return _read(typed, PAIRING_LENGTH)


def _read(typed: str, length: int) -> str | None:
    code = re.sub(r"[\W_]", "", as_latin_keys(typed)).upper()
    return code if len(code) == length and set(code) <= set(ALPHABET) else None


def spaced(code: str) -> str:
    return f"{code[: len(code) // 2]}-{code[len(code) // 2 :]}"


def log_tag(code: str) -> str:
    """Tells tables apart in the log without letting its reader join them."""
    return hashlib.sha256(code.encode()).hexdigest()[:6]
