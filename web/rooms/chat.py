"""What has been said at a table."""

from enum import Enum

from blackjack_core import Name, Value

# Typed lines and reactions are kept apart, so that a burst of taps erases no words.
TYPED_LINES_KEPT = 30
REACTIONS_KEPT = 10


class Reaction(Enum):
    NICE = "nice"
    FIRE = "fire"
    OUCH = "ouch"
    LAUGH = "laugh"
    LUCK = "luck"
    THANKS = "thanks"


class ChatLine(Value, frozen=True):
    # The room's version when it was said.
    number: int
    name: Name
    text: str = ""
    reaction: Reaction | None = None
    # Whom the reaction was thrown at.
    target: Name | None = None


class Chat(Value, frozen=True):
    lines: tuple[ChatLine, ...] = ()

    def with_line(self, new: ChatLine) -> "Chat":
        lines = (*self.lines, new)
        typed = [line for line in lines if not line.reaction][-TYPED_LINES_KEPT:]
        reactions = [line for line in lines if line.reaction][-REACTIONS_KEPT:]
        return Chat(tuple(sorted((*typed, *reactions), key=lambda line: line.number)))

    def since(self, version: int) -> tuple[ChatLine, ...]:
        return tuple(line for line in self.lines if line.number >= version)
