"""The story of the night, from its totals."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from web.history.games import Totals
from web.text.i18n import N_


@dataclass(frozen=True)
class Award:
    title: str
    names: list[str]
    figure: int
    unit: str


_AWARDS: tuple[tuple[str, str, Callable[[Totals], int | None]], ...] = (
    (N_("Biggest win"), "chips", lambda totals: totals.best_round),
    (N_("Sharpest play"), "percent", lambda totals: totals.accuracy),
    (N_("Luckiest"), "chips", lambda totals: totals.luck),
    (N_("Most blackjacks"), "count", lambda totals: totals.naturals),
    (N_("Most busts"), "count", lambda totals: totals.busts),
)


def awards(people: Sequence[Totals]) -> list[Award]:
    """Ties share an award, and one that nobody has earned is left out."""
    given = []
    for title, unit, measure in _AWARDS:
        figures = {each.name: measure(each) or 0 for each in people}
        best = max(figures.values(), default=0)
        if best > 0:
            given.append(
                Award(title, [name for name in figures if figures[name] == best], best, unit)
            )
    return given
