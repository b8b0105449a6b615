"""What it takes to replay a round: how it was shuffled, its cards, and its moves in order."""

import secrets
from dataclasses import dataclass, field, replace

from blackjack_core import Card, Command, Leave, MakeMove, Move, Name, Round, Shoe, Shuffle, Skip

SKIP, LEAVE = "skip", "leave"


@dataclass(frozen=True)
class Cutting:
    """One round's shuffle. Only its commitment may leave the server before the round is over."""

    shuffle: Shuffle = field(default_factory=lambda: Shuffle(secrets.token_hex(32)))
    cutter: Name | None = None
    is_by_host: bool = False


@dataclass(frozen=True)
class Step:
    """A move's name, or `SKIP` or `LEAVE`. A skip has no player: it answers for everyone."""

    player: str | None
    move: str

    @staticmethod
    def of(command: Command) -> "Step":
        if isinstance(command, MakeMove):
            return Step(command.name.text, command.move.value)
        return Step(command.name.text, LEAVE) if isinstance(command, Leave) else Step(None, SKIP)

    def as_command(self) -> Command:
        if self.move == SKIP:
            return Skip()
        name = Name(self.player or "")
        return Leave(name) if self.move == LEAVE else MakeMove(name, Move(self.move))


@dataclass(frozen=True)
class RoundLog:
    cutting: Cutting
    dealt: tuple[Card, ...]
    steps: tuple[Step, ...] = ()

    def after(self, command: Command, before: Round, now: Round) -> "RoundLog":
        dealt = self.dealt + drawn(before.shoe, now.shoe)
        return replace(self, dealt=dealt, steps=(*self.steps, Step.of(command)))


def drawn(before: Shoe, after: Shoe) -> tuple[Card, ...]:
    return before.cards[: len(before.cards) - len(after.cards)]
