"""What a whole round is worth before the deal, to one player who makes every best move."""

from itertools import combinations_with_replacement, product
from math import prod

from blackjack_core.cards import DECK, Card
from blackjack_core.hand import Hand
from blackjack_core.odds.counts import KINDS, count
from blackjack_core.odds.position import Position
from blackjack_core.rules import Rules


def whole_game_value(rules: Rules) -> float:
    """Per unit bet, with no insurance and no resplit. It takes about a second."""
    deals = product(combinations_with_replacement(KINDS, 2), KINDS)
    return sum(
        len(set(held)) * _chance(rules, (*held, up)) * _value(rules, Hand(held), up)
        for held, up in deals
    )


def _value(rules: Rules, hand: Hand, up: Card) -> float:
    holes = (hole for hole in KINDS if Hand((up, hole)).is_natural)
    dealt = (*hand.cards, up)
    natural = sum(_chance(rules, (*dealt, hole)) for hole in holes) / _chance(rules, dealt)
    if hand.is_natural:
        return float(rules.natural_pays.odds) * (1 - natural)
    best = max(Position(rules, hand, up).odds().values.values())
    if rules.dealer.peeks:
        return (1 - natural) * best - natural
    return best


def _chance(rules: Rules, cards: tuple[Card, ...]) -> float:
    """Of a full shoe beginning with cards of these values, in this order."""
    shoes = (count(DECK) * rules.decks - count(cards[:place]) for place in range(len(cards)))
    draws = zip(shoes, cards, strict=True)
    return prod(float(shoe[card.rank.points - 1] / shoe.sum()) for shoe, card in draws)
