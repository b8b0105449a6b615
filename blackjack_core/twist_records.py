"""What twists have done to one player: the chips that they moved, and the lies."""

from collections.abc import Sequence
from operator import add

from msgspec.structs import astuple

from blackjack_core.events import (
    ChoiceShown,
    Event,
    LieShown,
    MoveMade,
    TwistSettled,
    WagerSettled,
)
from blackjack_core.names import Name
from blackjack_core.value import Value


class TwistRecord(Value, frozen=True, omit_defaults=True):
    """One round's, or several added up.

    >>> (TwistRecord(gained=700, lies=1) + TwistRecord(lost=200)).profit
    500
    """

    gained: int = 0
    lost: int = 0
    lies: int = 0
    # What friends lost on the hands in which they believed this player's lies.
    lies_cost: int = 0
    # Lies that this player was told, and acted on.
    times_fooled: int = 0

    @classmethod
    def of(cls, name: Name, events: Sequence[Event]) -> "TwistRecord":
        """From the events of a round that has ended."""
        moved = _profit(name, events, TwistSettled)
        lies = [each for each in events if isinstance(each, LieShown)]
        believed = [lie for lie in lies if _was_believed(lie, events)]
        victims = (lie.to for lie in believed if lie.player == name)
        return cls(
            gained=max(moved, 0),
            lost=max(-moved, 0),
            lies=len([lie for lie in lies if lie.player == name]),
            lies_cost=sum(max(-_profit(each, events, WagerSettled), 0) for each in victims),
            times_fooled=len([lie for lie in believed if lie.to == name]),
        )

    def __add__(self, other: "TwistRecord") -> "TwistRecord":
        return TwistRecord(*map(add, astuple(self), astuple(other)))

    @property
    def profit(self) -> int:
        return self.gained - self.lost


NO_TWISTS = TwistRecord()


def _profit(name: Name, events: Sequence[Event], kind: type[TwistSettled | WagerSettled]) -> int:
    return sum(each.profit for each in events if isinstance(each, kind) and each.player == name)


def _was_believed(lie: LieShown, events: Sequence[Event]) -> bool:
    """The friend's first move was the one advised. A move that a clock made is not theirs."""
    moves = [each.move for each in events if isinstance(each, MoveMade) and each.player == lie.to]
    return any(ChoiceShown(lie.player, move.value) in events for move in moves[:1])
