"""The best move from a full shoe. The same hands keep coming up, so it is remembered."""

from dataclasses import dataclass
from functools import lru_cache

from msgspec.structs import replace

from blackjack_core.cards import Card
from blackjack_core.hand import Hand
from blackjack_core.odds.counts import kind_of
from blackjack_core.odds.position import Odds, Position
from blackjack_core.rules import Move, Rules


@dataclass(frozen=True)
class FullShoe:
    rules: Rules

    def best(self, hand: Hand, up: Card, moves: tuple[Move, ...]) -> Move:
        kinds = sorted(map(kind_of, hand.cards), key=str)
        return _best(self.rules, (replace(hand, cards=tuple(kinds)), kind_of(up)), moves)


@lru_cache(maxsize=4096)
def _best(rules: Rules, dealt: tuple[Hand, Card], moves: tuple[Move, ...]) -> Move:
    return Odds(Position(rules, *dealt).values(moves)).best
