"""The Hi-Lo count: how much richer in tens and aces a shoe is than when it was whole."""

from dataclasses import dataclass

from blackjack_core.cards import DECK
from blackjack_core.table import Table

_TAGS_BY_POINTS = {1: -1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 0, 8: 0, 9: 0, 10: -1}


@dataclass(frozen=True)
class Count:
    running: int
    decks_unseen: float

    @classmethod
    def at(cls, table: Table) -> "Count":
        """From every card that has been face up since the shuffle."""
        seen, whole = table.cards_seen, table.rules.decks * len(DECK)
        if len(seen) >= whole:  # The round has gone on into the discards.
            seen = table.round_in_play.cards_dealt
        running = sum(_TAGS_BY_POINTS[card.rank.points] for card in seen)
        return cls(running, (whole - len(seen)) / len(DECK))

    @property
    def true(self) -> float:
        return self.running / self.decks_unseen
