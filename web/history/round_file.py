"""The published form of a finished round. docs/fairness.md describes every field.

It is made of plain text and numbers, with no type from the engine or the store, so that neither
can change it by accident. Every released format must keep opening.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

FORMAT: Literal[4] = 4
SKIP, LEAVE = "skip", "leave"
# How many cards each move takes from `dealt`. Any other takes none.
CARDS_DRAWN = {"hit": 1, "double": 1, "split": 2}


class ShuffleRecord(Struct):
    commitment: str
    secret: str
    cutter: str | None
    cut: str


class SideBetRecord(Struct):
    on: str
    bet: int
    line: str | None
    profit: int


class MoveRecord(Struct):
    # In format 1 a skip has no player, and answers for everyone who is waited for.
    player: str | None
    move: str


class PassRecord(Struct):
    card: str
    to: str


class HandRecord(Struct):
    cards: str
    total: int
    bet: int
    outcome: str
    profit: int


class PlayerRecord(Struct, omit_defaults=True):
    name: str
    chips: Annotated[int, Meta(ge=0)]
    bet: int
    hands: list[HandRecord]
    insurance_profit: int
    profit: int
    side_bets: list[SideBetRecord] = []
    # From format 4, in a twist. A choice is None for one who was not asked, and may be empty.
    choice: str | None = None
    passed: PassRecord | None = None
    lied_to: str | None = None
    twist_profit: int = 0


class DealerRecord(Struct):
    cards: str
    total: int
    profit: int


class RoundFile(Struct, omit_defaults=True):
    format: Literal[1, 2, 3, 4]
    round: int
    rules: dict[str, Any]
    shuffle: ShuffleRecord
    dealt: str
    moves: list[MoveRecord]
    players: list[PlayerRecord]
    dealer: DealerRecord
    # From format 3. Only a lasting shoe has discards.
    game: int | None = None
    discards: str = ""
    # From format 4.
    twist: str = ""
    # Added to a download, where it differs from `round`. It is only for `title`.
    round_of_game: int | None = None

    @property
    def title(self) -> str:
        """The round as its page numbers it. An earlier download knows only the table's count."""
        if self.round_of_game:
            return f"round {self.round_of_game}" + (f" of game {self.game}" if self.game else "")
        return f"the table's round {self.round}" if (self.game or 1) > 1 else f"round {self.round}"
