"""Amounts as chips: those that a player can tap, and the stack that a bet makes."""

from functools import lru_cache

_VALUES = (1, *(first * 10**power for power in range(2, 10) for first in (1, 5)))
_COLOURS = ("white", "teal", "blue", "red", "green", "purple", "black", "orange")
_TALLEST_STACK = 8
_CHIPS_IN_THE_RACK = 4
_MOST_TAPS_TO_MINIMUM = 5


def colour_of(value: int) -> str:
    """
    >>> [colour_of(value) for value in (1, 1_000, 5_000)]
    ['red', 'blue', 'red']
    """
    return "red" if value == 1 else _COLOURS[(_VALUES.index(value) - 1) % len(_COLOURS)]


def stack_of(amount: int) -> tuple[str, ...]:
    """Its chips' colours from the bottom up. It is a picture of the bet's size, and not a count:
    one chip taller for each doubling, so that a larger bet is never a lower stack.

    >>> stack_of(1), stack_of(5_000), len(stack_of(100_000))
    (('red',), ('red', 'red', 'blue'), 7)
    """
    height = min(max((amount // 1_000).bit_length(), 1), _TALLEST_STACK)
    values = [value for value in _VALUES if value <= amount][-2:]
    top = [colour_of(values[0])] * (height // 3)
    return (*[colour_of(values[-1])] * (height - len(top)), *top)


@lru_cache(256)
def rack_for(valid: range, last_bet: int) -> tuple[int, ...]:
    """The chips to tap, sized to the minimum or to this player's last bet."""
    if len(valid) < 2:
        return ()
    usable = [value for value in _VALUES[1:] if value <= valid[-1]]
    first = max(
        index for index, value in enumerate(usable) if value <= max(valid[0], last_bet // 10)
    )
    shown = usable[: first + _CHIPS_IN_THE_RACK][-_CHIPS_IN_THE_RACK:]
    return tuple(value for value in shown if value * _MOST_TAPS_TO_MINIMUM >= valid[0])
