"""What anyone may know of the shuffles: a commitment before a round, and the rest after it."""

from hashlib import sha256

from blackjack_core import Card, Name, Table
from web.rooms.cuts import last_revealed, next_shuffle
from web.rooms.room import Room
from web.rooms.shuffles import Revealed, RoundShuffle
from web.views.memory import Memory
from web.views.part import NOTHING, Part, Parts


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


def shuffle_parts(room: Room, remember: Memory) -> tuple[Parts, Name | None]:
    """The two parts, and the name of whoever is being asked to cut."""
    table = room.table
    shown = (table.is_in_play and room.shuffles.on_the_felt) or next_shuffle(room)
    discards, revealed = remember(None, hash_of, table.discards), last_revealed(room)
    parts: Parts = {
        "commitment": remember.same(commitment_view(table, shown, discards)),
        "reveal": remember.same(RevealView(revealed)) if revealed else NOTHING,
    }
    return parts, None if shown.shuffle.cut else shown.cutter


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
