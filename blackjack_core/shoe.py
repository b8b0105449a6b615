"""The shoe: whole decks in some order, dealt from the top."""

from collections import Counter
from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass, field
from functools import cache

from blackjack_core.cards import DECK, Card
from blackjack_core.refusals import Reason, require


class EmptyShoeError(LookupError):
    """A draw from an empty shoe. The limits on seats, decks and splits keep every table from it."""


@dataclass(frozen=True)
class Shoe:
    """
    >>> Shoe(DECK[:1] * 52)
    Traceback (most recent call last):
    blackjack_core.refusals.Refusal: IMPOSSIBLE_SHOE
    """

    order: tuple[Card, ...] = field(repr=False)
    drawn: int = 0

    def __post_init__(self) -> None:
        is_whole_decks = dict(Counter(self.order)) == dict.fromkeys(DECK, self.decks)
        require(is_whole_decks and 0 <= self.drawn <= len(self.order), Reason.IMPOSSIBLE_SHOE)

    @staticmethod
    @cache
    def of(decks: int) -> "Shoe":
        """Whole decks, still in order."""
        return Shoe(DECK * decks)

    @property
    def decks(self) -> int:
        return len(self.order) // len(DECK)

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards still to be dealt."""
        return self.order[self.drawn :]

    def shuffled(self, shuffle: Callable[[list[Card]], None]) -> "Shoe":
        """The engine has no randomness of its own: pass `random.SystemRandom().shuffle`."""
        cards = list(self.cards)
        shuffle(cards)
        return self._with_left(cards)

    def stacked(self, top: Iterable[Card]) -> "Shoe":
        """The same cards with these moved to the top, to replay or teach a hand."""
        chosen, rest = tuple(top), list(self.cards)
        for card in chosen:
            require(card in rest, Reason.CARD_NOT_IN_SHOE, card=card)
            rest.remove(card)
        return self._with_left((*chosen, *rest))

    def draw(self, count: int = 1) -> tuple[tuple[Card, ...], "Shoe"]:
        end = self.drawn + count
        if not self.drawn <= end <= len(self.order):
            raise EmptyShoeError
        # A copy, because constructing a shoe counts all of its cards again.
        rest = copy(self)
        object.__setattr__(rest, "drawn", end)
        return self.order[self.drawn : end], rest

    def _with_left(self, cards: Iterable[Card]) -> "Shoe":
        return Shoe((*self.order[: self.drawn], *cards), self.drawn)
