"""What a hand of cards counts."""

from msgspec.structs import replace
from propcache import cached_property

from blackjack_core.cards import Card, Rank
from blackjack_core.value import Value

BEST_TOTAL = 21
SOFT_ACE_BONUS = 10


class Hand(Value, frozen=True):
    """
    >>> from blackjack_core import read_cards
    >>> hand = Hand(read_cards("AS AH AD 6C"))
    >>> hand.total, hand.readings
    (19, (9, 19))
    """

    cards: tuple[Card, ...] = ()
    was_split: bool = False

    def take(self, card: Card) -> "Hand":
        return replace(self, cards=(*self.cards, card))

    def halves(self) -> tuple["Hand", ...]:
        return tuple(Hand((card,), was_split=True) for card in self.cards)

    @cached_property
    def readings(self) -> tuple[int, ...]:
        """The total with every ace as 1, then with one ace as 11 if that does not bust."""
        hard = sum(card.rank.points for card in self.cards)
        if self.has_ace and hard + SOFT_ACE_BONUS <= BEST_TOTAL:
            return hard, hard + SOFT_ACE_BONUS
        return (hard,)

    @property
    def total(self) -> int:
        return self.readings[-1]

    @property
    def has_ace(self) -> bool:
        return any(card.rank is Rank.ACE for card in self.cards)

    @property
    def is_soft(self) -> bool:
        return len(self.readings) > 1

    @property
    def is_bust(self) -> bool:
        return self.total > BEST_TOTAL

    @property
    def has_two_cards(self) -> bool:
        return len(self.cards) == 2

    @property
    def is_as_dealt(self) -> bool:
        return self.has_two_cards and not self.was_split

    @property
    def is_split_ace(self) -> bool:
        return self.was_split and self.cards[0].rank is Rank.ACE

    @property
    def is_natural(self) -> bool:
        return self.is_as_dealt and self.total == BEST_TOTAL

    @property
    def is_pair(self) -> bool:
        return self.has_two_cards and self.cards[0].rank.points == self.cards[1].rank.points
