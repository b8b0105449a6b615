"""The cards of a day's ten hands, from the date alone. docs/daily.md gives the same steps."""

from collections.abc import Callable
from datetime import date
from functools import lru_cache

from blackjack_core.cards import DECK, Card
from blackjack_core.daily.openings import Kind, Level, Opening, openings_of
from blackjack_core.hand import Hand
from blackjack_core.shuffle import Shuffle
from blackjack_core.value import Value

DECKS = 6
PLAN = (
    (Kind.HARD, Level.EASY),
    (Kind.SOFT, Level.EASY),
    (Kind.PAIR, Level.EASY),
    (Kind.HARD, Level.MIDDLING),
    (Kind.PAIR, Level.MIDDLING),
    (Kind.SOFT, Level.MIDDLING),
    (Kind.HARD, Level.CLOSE),
    (Kind.PAIR, Level.CLOSE),
    (Kind.SOFT, Level.CLOSE),
    (Kind.HARD, Level.CLOSE),
)
HANDS = len(PLAN)


class Layout(Value, frozen=True):
    """One hand's whole shoe. Each side draws from its own half of what the deal leaves."""

    # The player's first card, the up card, the player's second card and the hole card.
    dealt: tuple[Card, ...]
    player_draws: tuple[Card, ...]
    dealer_draws: tuple[Card, ...]


@lru_cache(maxsize=16 * HANDS)
def layout_of(day: date, number: int) -> Layout:
    """Hands are numbered from 1."""
    cards = list(DECK * DECKS)
    Shuffle(f"daily-{day.isoformat()}", str(number))(cards)
    dealt = _take_deal(cards, opening_of(day, number))
    # Draws come from the back, since the search for the deal has skewed what is at the front.
    return Layout(dealt, tuple(cards[-1::-2]), tuple(cards[-2::-2]))


def opening_of(day: date, number: int) -> Opening:
    kind, level = PLAN[number - 1]
    openings = list(openings_of(kind, level))
    Shuffle(f"daily-{day.isoformat()}", f"{kind.value}-{level.value}")(openings)
    return openings[PLAN[: number - 1].count((kind, level))]


def _take_deal(cards: list[Card], opening: Opening) -> tuple[Card, ...]:
    first = _take(cards, opening.can_begin_with)
    second = _take(cards, lambda card: opening.is_held_by(Hand((first, card))))
    up = _take(cards, opening.is_against)
    hole = _take(cards, lambda card: not Hand((up, card)).is_natural)
    return first, up, second, hole


def _take(cards: list[Card], suits: Callable[[Card], bool]) -> Card:
    return cards.pop(next(place for place, card in enumerate(cards) if suits(card)))
