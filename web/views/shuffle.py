"""What anyone may know of the shuffles: a commitment before a round, and the rest after it."""

from blackjack_core import Phase
from web.rooms.room import Room
from web.views.part import NOTHING, Part


class CommitmentView(Part, frozen=True):
    template = "parts/commitment.html"

    round: int
    commitment: str
    cutter: str | None
    is_cut: bool
    is_by_host: bool
    is_dealt: bool
    decks: int


class ShuffleTagView(CommitmentView, frozen=True):
    template = "parts/shuffle_tag.html"


class RevealView(Part, frozen=True):
    template = "parts/reveal.html"

    round: int
    commitment: str
    secret: str
    cutter: str | None
    cut: str
    decks: int


def shuffle_parts(room: Room) -> dict[str, Part]:
    in_play = room.log if room.table.phase is not Phase.BETTING else None
    cutting = in_play.cutting if in_play else room.cutting
    shuffle, cutter = cutting.shuffle, cutting.cutter.text if cutting.cutter else None
    facts = (
        room.rounds_settled + 1,
        shuffle.commitment,
        cutter,
        bool(shuffle.cut),
        cutting.is_by_host,
        bool(in_play),
        room.table.rules.decks,
    )
    return {
        "shuffle-tag": ShuffleTagView(*facts),
        "commitment": CommitmentView(*facts),
        "reveal": NOTHING if in_play else _reveal(room),
    }


def _reveal(room: Room) -> Part:
    if room.log is None or room.table.round is None:
        return NOTHING
    shuffle, cutter = room.log.cutting.shuffle, room.log.cutting.cutter
    name = cutter.text if cutter else None
    return RevealView(
        room.rounds_dealt,
        shuffle.commitment,
        shuffle.secret,
        name,
        shuffle.cut,
        room.table.round.rules.decks,
    )
