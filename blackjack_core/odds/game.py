"""What a bet is worth before the deal from a full shoe, to one player who makes every best move."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product
from math import prod

from blackjack_core.bets import Bet
from blackjack_core.cards import DECK, Card, Rank
from blackjack_core.hand import Hand
from blackjack_core.odds.counts import KINDS
from blackjack_core.odds.dealer import RememberedEndings
from blackjack_core.odds.position import Position, unseen_after
from blackjack_core.rules import Move, Rules
from blackjack_core.side_bets import PayLine, SideBet, SideWager


@dataclass(frozen=True)
class Opening:
    """Two cards and an up card, as they can be dealt."""

    hand: Hand
    up: Card
    chance: float
    # The chance that the hole card makes a natural.
    natural: float
    # Each first move's value, as a `Position` gives it. A natural has none.
    values: dict[Move, float]


def whole_game_value(rules: Rules) -> float:
    """Per unit bet. Best play takes no insurance from a full shoe. It takes about a second."""
    return _whole_game_value(bearing_on_odds(rules))


def openings(rules: Rules) -> tuple[Opening, ...]:
    return _openings(bearing_on_odds(rules))


def bearing_on_odds(rules: Rules) -> Rules:
    """Without what changes no hand's value, so that tables which differ in that can share work."""
    return Rules(rules.decks, rules.dealer, rules.moves, rules.natural_pays)


@cache
def side_bet_value(on: SideBet, decks: int) -> Fraction:
    """Per unit bet. No suit is luckier than another, so the first card is always a spade.

    >>> side_bet_value(SideBet.PERFECT_PAIRS, decks=6)
    Fraction(-19, 311)
    """
    lines = Counter[PayLine | None]()
    for first, second, up in product(DECK[: len(Rank)], DECK, DECK):
        ways = (decks - [first].count(second)) * (decks - [first, second].count(up))
        lines[on.best_line(first, second, up)] += ways
    profit = sum(ways * SideWager(on, Bet(1), line).profit for line, ways in lines.items())
    return Fraction(profit, lines.total())


@cache
def _whole_game_value(rules: Rules) -> float:
    return sum(each.chance * _value(each, rules) for each in openings(rules))


@lru_cache(maxsize=8)
def _openings(rules: Rules) -> tuple[Opening, ...]:
    return tuple(opening for up in KINDS for opening in _openings_against(up, rules))


def _openings_against(up: Card, rules: Rules) -> Iterator[Opening]:
    dealer = RememberedEndings(up, rules.dealer)
    for hand in map(Hand, combinations_with_replacement(KINDS, 2)):
        unseen = unseen_after(rules, (*hand.cards, up))
        natural = float(unseen @ dealer.natural_makers / unseen.sum())
        chance, values = len(set(hand.cards)) * _chance(rules, (*hand.cards, up)), {}
        if not hand.is_natural:
            values = Position(rules, hand, up, shared=dealer).odds().values
        yield Opening(hand, up, chance, natural, values)


def _value(opening: Opening, rules: Rules) -> float:
    if opening.hand.is_natural:
        return float(rules.natural_pays.odds) * (1 - opening.natural)
    best = max(opening.values.values())
    if rules.dealer.peeks:
        return (1 - opening.natural) * best - opening.natural
    return best


def _chance(rules: Rules, cards: tuple[Card, ...]) -> float:
    """Of a full shoe beginning with cards of these values, in this order."""
    shoes = (unseen_after(rules, cards[:place]) for place in range(len(cards)))
    draws = zip(shoes, cards, strict=True)
    return prod(float(shoe[card.rank.points - 1] / shoe.sum()) for shoe, card in draws)
