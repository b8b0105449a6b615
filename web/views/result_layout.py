"""Where everyone goes in a game's picture: the medallists on steps, and the rest in columns."""

from collections.abc import Sequence
from math import ceil

from blackjack_core import Value
from web.history.games import Place, medallists

_LEFT, _RIGHT, _MIDDLE_Y, _LIST_HEIGHT = 50, 1150, 385, 392
_PODIUM_WIDTH, _WIDEST_COLUMN, _TALLEST_ROW = 720, 380, 44
_ROWS, _MOST_COLUMNS = 12, 3


class Row(Value, frozen=True):
    # None stands for everyone who did not fit.
    place: Place | None
    x: float
    y: float


class ResultLayout(Value, frozen=True):
    steps: Sequence[Place]
    podium_x: float
    podium_scale: float
    rows: list[Row]
    row_width: float
    row_height: float
    not_shown: int


def lay_out(places: Sequence[Place]) -> ResultLayout:
    steps = medallists(places)
    listed: list[Place | None] = list(places[len(steps) :])
    not_shown = 0
    if len(listed) > (most := _ROWS * _MOST_COLUMNS):
        listed, not_shown = [*listed[: most - 1], None], len(listed) - most + 1
    columns = max(ceil(len(listed) / _ROWS), 1)
    scale = (1, 0.62, 0.45)[columns - 1]
    podium_width = _PODIUM_WIDTH * scale if steps else 0
    width = min((_RIGHT - _LEFT - podium_width) / columns, _WIDEST_COLUMN) if listed else 0
    left = (_LEFT + _RIGHT - podium_width - columns * width) / 2
    in_column = max(ceil(len(listed) / columns), 1)
    height = min(_LIST_HEIGHT / in_column, _TALLEST_ROW)
    rows = [
        Row(
            each,
            x=left + podium_width + index // in_column * width,
            y=_MIDDLE_Y + (index % in_column - (in_column - 1) / 2) * height,
        )
        for index, each in enumerate(listed)
    ]
    return ResultLayout(steps, left + podium_width / 2, scale, rows, width, height, not_shown)
