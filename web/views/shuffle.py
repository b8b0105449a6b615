"""What anyone may know of the shuffles: a commitment before a round, and the rest after it."""

from msgspec.structs import astuple

from web.rooms.room import Room
from web.rooms.shuffles import RoundShuffle
from web.views.part import NOTHING, Part


class CommitmentView(Part, frozen=True):
    template = "parts/commitment.html"

    round: int
    round_of_game: int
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
    round_of_game: int
    commitment: str
    secret: str
    cutter: str | None
    cut: str
    decks: int


def shuffle_parts(room: Room, next_shuffle: RoundShuffle) -> dict[str, Part]:
    in_play = room.shuffles.on_the_felt if room.table.is_in_play else None
    shown = in_play or next_shuffle
    commitment = CommitmentView(
        round=room.table.rounds_played + 1,
        round_of_game=room.table.round_of_game,
        commitment=shown.shuffle.commitment,
        cutter=shown.cutter.text if shown.cutter else None,
        is_cut=bool(shown.shuffle.cut),
        is_by_host=shown.is_by_host,
        is_dealt=bool(in_play),
        decks=room.table.rules.decks,
    )
    return {
        "shuffle-tag": ShuffleTagView(*astuple(commitment)),
        "commitment": commitment,
        "reveal": _reveal(room),
    }


def _reveal(room: Room) -> Part:
    round_, last = room.table.round, room.shuffles.on_the_felt
    if not (round_ and round_.is_over and last):
        return NOTHING
    return RevealView(
        round=round_.number,
        round_of_game=room.table.round_of_game - 1,
        commitment=last.shuffle.commitment,
        secret=last.shuffle.secret,
        cutter=last.cutter.text if last.cutter else None,
        cut=last.shuffle.cut,
        decks=round_.rules.decks,
    )
