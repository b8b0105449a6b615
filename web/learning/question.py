"""One decision from a full shoe, small enough for a cookie or a link."""

from collections.abc import Iterable, Mapping
from typing import Self

from msgspec import Struct

from blackjack_core import Card, Hand, Move, Reason, Rules, read_cards, require
from blackjack_core.odds import Chart, Odds, Position, Verdict
from blackjack_core.odds.position import insurance_odds
from web.rooms.fields import choose
from web.text.reasons import WebReason


class Question(Struct, frozen=True, array_like=True):
    cards: str
    up: str
    # The moves that were open where it came up, such as after a split. Empty for a fresh hand.
    moves: str = ""

    @classmethod
    def of(cls, hand: Hand, up: Card, moves: Iterable[Move] = ()) -> Self:
        return cls(" ".join(map(str, hand.cards)), str(up), " ".join(each.value for each in moves))

    @classmethod
    def from_link(cls, fields: Mapping[str, str]) -> Self:
        """The macro `drill_link` writes these fields."""
        up, known = read_cards(fields.get("up", "")), {move.value: move for move in Move}
        require(len(up) == 1, WebReason.BAD_REQUEST)
        moves = dict.fromkeys(choose(word, known) for word in fields.get("moves", "").split())
        return cls.of(Hand(read_cards(fields.get("cards", ""))), up[0], moves)

    @property
    def hand(self) -> Hand:
        return Hand(read_cards(self.cards))

    @property
    def up_card(self) -> Card:
        return read_cards(self.up)[0]

    @property
    def is_insurance(self) -> bool:
        return Move.DECLINE.value in self.moves.split()

    @property
    def kind(self) -> str:
        """The same for hands that differ only in suits, pictures or order."""
        *held, up = (card.rank.points % 10 for card in (*self.hand.cards, self.up_card))
        return "".join(map(str, (*sorted(held), up))) + ("i" if self.is_insurance else "")

    def open_moves(self, rules: Rules) -> list[Move]:
        """It refuses a hand that leaves nothing to decide under these rules."""
        if self.is_insurance:
            is_offered = rules.offers(Move.INSURE) and self.up_card.rank.points == 1
            require(is_offered and self.hand.has_two_cards, Reason.NOTHING_TO_DECIDE)
            return [Move.INSURE, Move.DECLINE]
        allowed = Position(rules, self.hand, self.up_card).open_moves
        require(len(allowed) > 1, Reason.NOTHING_TO_DECIDE)
        as_it_was = [move for move in allowed if move.value in self.moves.split()]
        return as_it_was if len(as_it_was) > 1 else allowed

    def odds(self, rules: Rules) -> Odds:
        if self.is_insurance:
            return insurance_odds(rules, (*self.hand.cards, self.up_card))
        return Position(rules, self.hand, self.up_card).odds(self.open_moves(rules))

    def chart_move(self, rules: Rules) -> Move:
        return Chart(rules).move(self.hand, self.up_card, self.open_moves(rules))

    def verdict(self, rules: Rules, made: Move) -> Verdict:
        return Verdict.of(self.chart_move(rules), made, self.odds(rules))
