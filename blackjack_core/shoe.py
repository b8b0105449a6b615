"""The cards still to be dealt."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from blackjack_core.cards import DECK, Card
from blackjack_core.refusals import Reason, require


class EmptyShoeError(LookupError):
    """The limits on seats, decks and splits keep every table from this."""


@dataclass(frozen=True)
class Shoe:
    cards: tuple[Card, ...] = field(repr=False)

    @classmethod
    def of(cls, decks: int) -> "Shoe":
        """Whole decks, still in order."""
        return cls(DECK * decks)

    def shuffled(self, shuffle: Callable[[list[Card]], None]) -> "Shoe":
        """The engine has no randomness of its own: pass `random.SystemRandom().shuffle`."""
        cards = list(self.cards)
        shuffle(cards)
        return Shoe(tuple(cards))

    def stacked(self, top: Iterable[Card]) -> "Shoe":
        """The same cards with these moved to the top, to replay or teach a hand."""
        chosen, rest = tuple(top), list(self.cards)
        for card in chosen:
            require(card in rest, Reason.CARD_NOT_IN_SHOE, card=card)
            rest.remove(card)
        return Shoe((*chosen, *rest))

    def draw(self, count: int = 1) -> tuple[tuple[Card, ...], "Shoe"]:
        if count > len(self.cards):
            raise EmptyShoeError
        return self.cards[:count], Shoe(self.cards[count:])

    def is_full(self, decks: int) -> bool:
        return len(self.cards) == len(DECK) * decks
