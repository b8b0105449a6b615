"""The Hi-Lo count: how much richer in tens and aces a shoe is than when it was whole."""

from blackjack_core.cards import DECK, Card
from blackjack_core.names import Name
from blackjack_core.seen import SeenRound
from blackjack_core.table import Table
from blackjack_core.value import Value

_TAGS_BY_POINTS = {1: -1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 0, 8: 0, 9: 0, 10: -1}


class Count(Value, frozen=True):
    running: int
    decks_unseen: float

    @classmethod
    def at(cls, table: Table, viewer: Name | None = None) -> "Count":
        """From every card that this viewer has seen since the shuffle."""
        whole, seen = table.rules.decks * len(DECK), table.discards
        if table.is_in_play:
            seen = _seen_in(table.round_in_play.seen_by(viewer), whole)
        running = sum(_TAGS_BY_POINTS[card.rank.points] for card in seen)
        return cls(running, (whole - len(seen)) / len(DECK))

    @property
    def true(self) -> float:
        return self.running / self.decks_unseen


def _seen_in(round_: SeenRound, whole: int) -> tuple[Card, ...]:
    if len(round_.cards_seen) >= whole:  # The round has gone on into the discards.
        return round_.cards_dealt
    return round_.cards_seen
