"""Everyone's profit over the night, as points for an SVG and rows for a screen reader."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

WIDTH, HEIGHT = 320, 170
_MOST_POINTS = 160
_MOST_ROWS = 10


@dataclass(frozen=True)
class Chart:
    lines: dict[str, str]
    # The profits that mark the axis, and their heights.
    marks: dict[int, float]
    rows: dict[int, list[int]]


def chart(names: list[str], results: Iterable[tuple[int, str, int]]) -> Chart:
    """From each round's number, a name and its profit, in the order of the rounds."""
    by_round: defaultdict[int, list[tuple[str, int]]] = defaultdict(list)
    for number, name, profit in results:
        by_round[number].append((name, profit))
    rounds, profits = list(by_round), Counter[str]()
    shown = {*_spread(len(rounds), _MOST_POINTS), *_spread(len(rounds), _MOST_ROWS)}
    after = {0: [0] * len(names)}
    for count, number in enumerate(rounds, 1):
        for name, profit in by_round[number]:
            profits[name] += profit
        if count in shown:
            after[count] = [profits[name] for name in names]

    low, high = min(map(min, after.values())), max(map(max, after.values()))

    def height(profit: int) -> float:
        return round(HEIGHT * (high - profit) / (high - low or 1), 1)

    def line(column: int) -> str:
        points = ((WIDTH * count / len(rounds), row[column]) for count, row in after.items())
        return " ".join(f"{x:.1f},{height(profit)}" for x, profit in points)

    ends = [end for end in (low, high) if abs(height(end) - height(0)) > HEIGHT / 12]
    return Chart(
        lines={name: line(column) for column, name in enumerate(names)},
        marks={profit: height(profit) for profit in (0, *ends)},
        rows={rounds[count - 1]: after[count] for count in _spread(len(rounds), _MOST_ROWS)},
    )


def _spread(total: int, most: int) -> list[int]:
    """Up to `most` counts from 1 to `total`, evenly spaced, and always the last."""
    return sorted({-(-total * step // most) for step in range(1, most + 1)})
