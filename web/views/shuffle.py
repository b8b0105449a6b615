"""What anyone may know of the shuffles: a commitment before a round, and the rest after it."""

from hashlib import sha256

from blackjack_core import Card, Table
from web.rooms.shuffles import Revealed, RoundShuffle
from web.views.part import Part


class CommitmentView(Part, frozen=True):
    round: int
    round_of_game: int
    commitment: str
    cutter: str | None
    is_cut: bool
    is_by_host: bool
    is_dealt: bool
    decks: int
    # A lasting shoe's discards are promised before the cut too, since they shape the order.
    discards_hash: str


class RevealView(Part, frozen=True):
    revealed: Revealed


def commitment_view(table: Table, shown: RoundShuffle, discards_hash: str) -> CommitmentView:
    return CommitmentView(
        round=table.rounds_played + 1,
        round_of_game=table.round_of_game,
        commitment=shown.shuffle.commitment,
        cutter=shown.cutter.text if shown.cutter else None,
        is_cut=bool(shown.shuffle.cut),
        is_by_host=shown.is_by_host,
        is_dealt=table.is_in_play,
        decks=table.rules.decks,
        discards_hash=discards_hash,
    )


def hash_of(cards: tuple[Card, ...]) -> str:
    return sha256(" ".join(sorted(map(str, cards))).encode()).hexdigest() if cards else "none"
