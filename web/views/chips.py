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


@lru_cache(maxsize=1024)
def stack_of(amount: int) -> tuple[str, ...]:
    """Its chips' colours from the bottom up. A large bet is not changed up, so it stands taller.

    >>> stack_of(1_000), stack_of(12_000), len(stack_of(50_000))
    (('blue',), ('red', 'red', 'blue', 'blue'), 5)
    """
    stack: list[str] = []
    largest = max(amount // 2, min(amount, 1_000))
    for value in reversed(_VALUES):
        if value <= largest:
            count, amount = divmod(amount, value)
            stack += [colour_of(value)] * min(count, _TALLEST_STACK)
    return tuple(stack[:_TALLEST_STACK])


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
