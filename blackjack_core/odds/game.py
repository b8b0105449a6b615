"""What a bet is worth before the deal from a full shoe, to one player who makes every best move."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product

from blackjack_core.bets import Bet
from blackjack_core.cards import DECK, Card, Rank, Suit
from blackjack_core.hand import Hand
from blackjack_core.odds.counts import KINDS, count
from blackjack_core.odds.dealer import NATURAL
from blackjack_core.odds.player import HandValues
from blackjack_core.odds.position import Position, every_hand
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
    """Per unit bet. Best play takes no insurance from a full shoe."""
    return _whole_game_value(bearing_on_odds(rules))


def openings(rules: Rules) -> tuple[Opening, ...]:
    hands = map(Hand, combinations_with_replacement(KINDS, 2))
    return tuple(opening(bearing_on_odds(rules), hand, up) for up, hand in product(KINDS, hands))


@lru_cache(maxsize=4096)
def opening(rules: Rules, hand: Hand, up: Card) -> Opening:
    shared, up_chance = _every_hand(rules, up), count(DECK)[up.rank.points - 1] / len(DECK)
    first, second = (card.rank.points - 1 for card in hand.cards)
    one_card = shared.growth.after[0, first]
    in_order = up_chance * shared.next_card[0, first] * shared.next_card[one_card, second]
    natural, values = shared.dealer[shared.growth.row_after(hand.cards), NATURAL], {}
    if not hand.is_natural:
        values = Position(rules, hand, up, shared=shared).values()
    return Opening(hand, up, len({first, second}) * float(in_order), float(natural), values)


def bearing_on_odds(rules: Rules) -> Rules:
    """Without what changes no hand's value, so that tables which differ in that can share work."""
    return Rules(rules.decks, rules.dealer, rules.moves, rules.natural_pays)


@cache
def side_bet_value(on: SideBet, decks: int) -> Fraction:
    """Per unit bet.

    >>> side_bet_value(SideBet.PERFECT_PAIRS, decks=6)
    Fraction(-19, 311)
    """
    lines = Counter[PayLine | None]()
    for (first, second, alike), up in product(_hands_dealt(), DECK):
        ways = (decks - [first].count(second)) * (decks - [first, second].count(up))
        lines[on.best_line(first, second, up)] += alike * ways
    profit = sum(ways * SideWager(on, Bet(1), line).profit for line, ways in lines.items())
    return Fraction(profit, lines.total())


def _hands_dealt() -> Iterator[tuple[Card, Card, int]]:
    """Two cards, and how many hands they stand for. Their order is of no account to a side bet.

    No suit is luckier than another, so the first is a spade, and a heart is either red suit.
    """
    for low, high in combinations_with_replacement(Rank, 2):
        for suit, suits in {Suit.SPADES: 1, Suit.CLUBS: 1, Suit.HEARTS: 2}.items():
            yield Card(low, Suit.SPADES), Card(high, suit), suits * len({low, high})


@cache
def _whole_game_value(rules: Rules) -> float:
    return sum(each.chance * _value(each, rules) for each in openings(rules))


@lru_cache(maxsize=20)
def _every_hand(rules: Rules, up: Card) -> HandValues:
    """Each takes half a megabyte, so only two games' worth are kept."""
    return every_hand(rules, up)


def _value(opening: Opening, rules: Rules) -> float:
    if opening.hand.is_natural:
        return float(rules.natural_pays.odds) * (1 - opening.natural)
    best = max(opening.values.values())
    if rules.dealer.peeks:
        return (1 - opening.natural) * best - opening.natural
    return best
