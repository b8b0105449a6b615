"""The shoe: whole decks in some order, dealt from the top."""

from collections import Counter
from collections.abc import Callable, Iterable
from copy import copy
from functools import cache
from typing import Any

from msgspec.structs import force_setattr, replace

from blackjack_core.cards import DECK, Card
from blackjack_core.refusals import Reason, require
from blackjack_core.value import Value


def is_spent(decks: int, discarded: int) -> bool:
    """Whether a lasting shoe takes its discards back before the next round."""
    whole = decks * len(DECK)
    return whole - discarded < whole // 4


class EmptyShoeError(LookupError):
    """A draw from an empty shoe. The limits on seats, decks and splits keep every table from it."""


class Shoe(Value, frozen=True):
    """
    >>> Shoe(DECK[:1] * 52)
    Traceback (most recent call last):
    blackjack_core.refusals.Refusal: IMPOSSIBLE_SHOE
    """

    order: tuple[Card, ...]
    drawn: int = 0
    # How many cards at the back have been played before. They come only when all others have gone.
    discarded: int = 0

    def __post_init__(self) -> None:
        is_whole_decks = dict(Counter(self.order)) == dict.fromkeys(DECK, self.decks)
        is_within = all(0 <= count <= len(self.order) for count in (self.drawn, self.discarded))
        require(is_whole_decks and is_within, Reason.IMPOSSIBLE_SHOE)

    def __repr__(self) -> str:
        """Without the order, which must never reach a log."""
        return f"Shoe(drawn={self.drawn}, discarded={self.discarded})"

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

    @property
    def discards(self) -> tuple[Card, ...]:
        return self.order[self._first_discard :]

    def discarding(self, played: Iterable[Card]) -> "Shoe":
        """A whole shoe with the first copies of these cards at the back, in the order they had."""
        wanted = Counter(played)
        piles: dict[bool, list[Card]] = {False: [], True: []}
        for card in self.order:
            piles[wanted[card] > 0].append(card)
            wanted[card] -= 1
        require(not +wanted, Reason.IMPOSSIBLE_SHOE)
        return Shoe((*piles[False], *piles[True]), discarded=len(piles[True]))

    def shuffled(self, shuffle: Callable[[list[Any]], None]) -> "Shoe":
        """The engine has no randomness of its own: pass `random.SystemRandom().shuffle`."""
        places = list(range(self.drawn, len(self.order)))
        shuffle(places)
        places.sort(key=self._first_discard.__le__)  # Discards go back, in their new order.
        return self._with_left(self.order[place] for place in places)

    def stacked(self, top: Iterable[Card]) -> "Shoe":
        """The same cards with these moved to the top, to replay or teach a hand."""
        chosen, rest = tuple(top), list(self.order[self.drawn : self._first_discard])
        if len(chosen) > len(rest):
            rest = list(self.cards)
        for card in chosen:
            require(card in rest, Reason.CARD_NOT_IN_SHOE, card=card)
            rest.remove(card)
        return self._with_left((*chosen, *rest, *self.cards[len(chosen) + len(rest) :]))

    def draw(self, count: int = 1) -> tuple[tuple[Card, ...], "Shoe"]:
        end = self.drawn + count
        if not self.drawn <= end <= len(self.order):
            raise EmptyShoeError
        # A copy, because constructing a shoe counts all of its cards again.
        rest = copy(self)
        force_setattr(rest, "drawn", end)
        return self.order[self.drawn : end], rest

    @property
    def _first_discard(self) -> int:
        return len(self.order) - self.discarded

    def _with_left(self, cards: Iterable[Card]) -> "Shoe":
        return replace(self, order=(*self.order[: self.drawn], *cards))
