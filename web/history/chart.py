"""Everyone's profit over the night, as points for an SVG and rows for a screen reader."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

WIDTH, HEIGHT = 320, 170
_MOST_POINTS = 160
_MOST_ROWS = 10


@dataclass(frozen=True)
class Chart:
    lines: dict[str, str]
    # The profits that mark the axis, and their heights.
    marks: dict[int, float]
    rows: dict[int, list[int]]


def chart(names: list[str], rounds: int, results: Iterable[tuple[int, str, int]]) -> Chart:
    """From each round's number from 1, a name and its profit, in the order of the rounds."""
    shown, profits = {*_spread(rounds, _MOST_POINTS), *_spread(rounds, _MOST_ROWS)}, Counter[str]()
    after = {0: [0] * len(names)}
    for number, of_round in groupby(results, key=itemgetter(0)):
        for _number, name, profit in of_round:
            profits[name] += profit
        if number in shown:
            after[number] = [profits[name] for name in names]
    low, high = min(map(min, after.values())), max(map(max, after.values()))

    def height(profit: int) -> float:
        return round(HEIGHT * (high - profit) / (high - low or 1), 1)

    def line(column: int) -> str:
        points = ((WIDTH * count / rounds, row[column]) for count, row in after.items())
        return " ".join(f"{x:.1f},{height(profit)}" for x, profit in points)

    ends = [end for end in (low, high) if abs(height(end) - height(0)) > HEIGHT / 12]
    return Chart(
        lines={name: line(column) for column, name in enumerate(names)},
        marks={profit: height(profit) for profit in (0, *ends)},
        rows={count: after[count] for count in _spread(rounds, _MOST_ROWS) if count in after},
    )


def _spread(total: int, most: int) -> list[int]:
    """Up to `most` counts from 1 to `total`, evenly spaced, and always the last."""
    return sorted({-(-total * step // most) for step in range(1, most + 1)})
