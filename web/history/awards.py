"""A game's awards. One that nobody has earned is left out."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from blackjack_core import Record
from web.history.games import Grades
from web.text.i18n import N_

_SHORTEST_STREAK = 3
# An award that more people share sets nobody apart.
_MOST_WINNERS = 3
_ON_THE_PODIUM, _FOR_TWISTS_ON_THE_PODIUM = 4, 2


@dataclass(frozen=True)
class Award:
    title: str
    # Ties share it.
    names: tuple[str, ...]
    figure: int
    unit: str


def for_podium(records: Mapping[str, Record]) -> list[Award]:
    """As many as it has room for. The recap has them all."""
    twists = for_twists(records)[:_FOR_TWISTS_ON_THE_PODIUM]
    return [*for_play(records)[: _ON_THE_PODIUM - len(twists)], *twists]


def for_play(records: Mapping[str, Record]) -> list[Award]:
    """The awards that the results alone decide. Bots can win them too."""

    def each(field: str) -> dict[str, int]:
        return {name: getattr(record, field) for name, record in records.items()}

    return [
        *_best(N_("Biggest win"), "chips", each("best_round")),
        *_best(N_("Best comeback"), "chips", each("comeback")),
        *_best(N_("Most wins in a row"), "count", each("best_streak"), _SHORTEST_STREAK),
        *_best(N_("Most blackjacks"), "count", each("naturals")),
    ]


def for_twists(records: Mapping[str, Record]) -> list[Award]:
    def each(field: str) -> dict[str, int]:
        return {name: getattr(record.twists, field) for name, record in records.items()}

    # A match has few chances to lie, so equal liars go by what their lies cost their friends.
    lies, costs = each("lies"), each("lies_cost")
    worst = max(((lies[name], costs[name]) for name in records), default=None)
    liars = {name: count for name, count in lies.items() if (count, costs[name]) == worst}
    robbed = _best(N_("Most robbed"), "chips", each("lost"))
    return [
        *_best(N_("Biggest liar"), "count", liars),
        *(replace(award, figure=-award.figure) for award in robbed),
        *_best(N_("Biggest haul"), "chips", each("gained")),
        *_best(N_("Most trusting"), "count", each("times_fooled")),
    ]


def for_grades(
    records: Mapping[str, Record], grades: Mapping[str, Grades], bots: Collection[str]
) -> list[Award]:
    accuracy = {name: each.accuracy or 0 for name, each in grades.items() if name not in bots}
    luck = {name: each.luck(records[name].profit) for name, each in grades.items()}
    # A bot always makes the best move.
    sharpest = N_("Sharpest play, bots aside") if grades.keys() & bots else N_("Sharpest play")
    return [*_best(sharpest, "percent", accuracy), *_best(N_("Luckiest"), "chips", luck)]


def _best(title: str, unit: str, figures: Mapping[str, int], least: int = 1) -> list[Award]:
    best = max(figures.values(), default=0)
    names = tuple(name for name, figure in figures.items() if figure == best)
    return (
        [Award(title, names, best, unit)] if best >= least and len(names) <= _MOST_WINNERS else []
    )
