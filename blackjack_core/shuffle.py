"""A shuffle that anyone can redo from its secret and its cut. See docs/fairness.md."""

import struct
from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from typing import Any

from propcache import cached_property

from blackjack_core.value import Value

_WORD_RANGE = 2**32


class Shuffle(Value, frozen=True):
    """Pass one to `Shoe.shuffled`. The cut is empty for a round that nobody cut."""

    secret: str
    cut: str = ""

    @cached_property
    def commitment(self) -> str:
        """Shown before the cut, so that the secret cannot be changed after it."""
        return sha256(self.secret.encode()).hexdigest()

    def __call__(self, cards: list[Any]) -> None:
        words = self._words()
        for last in range(len(cards) - 1, 0, -1):
            chosen = _below(last + 1, words)
            cards[last], cards[chosen] = cards[chosen], cards[last]

    def _words(self) -> Iterator[int]:
        for block in count():
            digest = sha256(f"{self.secret}:{self.cut}:{block}".encode()).digest()
            yield from struct.unpack(">8I", digest)


def _below(bound: int, words: Iterator[int]) -> int:
    """Words past the last whole multiple of the bound would favour low numbers."""
    limit = _WORD_RANGE - _WORD_RANGE % bound
    return next(word for word in words if word < limit) % bound
