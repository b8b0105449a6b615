"""Who wins the match for each thing that the dealer can make, in its last round."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from blackjack_core import Name
from blackjack_core.odds.finale import Ending, Outlook, Prospect
from web.rooms.looks import Look
from web.views.part import Part

_TOTALS = [each for each in Ending if each not in (Ending.BUST, Ending.NATURAL)]


class ProspectView(Struct, frozen=True):
    winners: tuple[tuple[str, Look], ...]
    # What the dealer must make: a bust, runs of totals from the lowest to the highest, a natural.
    if_bust: bool
    totals: tuple[tuple[int, int], ...]
    if_natural: bool
    percent: int
    is_possible: bool


class EndingsView(Part, frozen=True):
    prospects: tuple[ProspectView, ...]
    # Only the first chances are read aloud, since the later ones would drown the dealer's cards.
    is_announced: bool = False
    # Once the dealer has finished, the index of the prospect that came true.
    outcome: int | None = None


class LastCardView(Part, frozen=True):
    """In the round's place in the bar, while the dealer plays a match's last hand."""


def endings_view(outlook: Outlook, looks: Mapping[Name, Look]) -> EndingsView:
    percents = whole_percents([each.chance for each in outlook.prospects])
    shown = zip(outlook.prospects, percents, strict=True)
    return EndingsView(tuple(_prospect_view(each, percent, looks) for each, percent in shown))


def decided(outlooks: Sequence[Outlook], looks: Mapping[Name, Look]) -> EndingsView:
    """What came true, among the chances as they were before the hole card turned."""
    outcome = next(index for index, each in enumerate(outlooks[-1].prospects) if each.chance)
    return EndingsView(endings_view(outlooks[0], looks).prospects, outcome=outcome)


def whole_percents(chances: Sequence[float]) -> list[int]:
    """Rounded so that they add up to 100.

    >>> whole_percents([0.334, 0.333, 0.333])
    [34, 33, 33]
    """
    percents = [int(100 * chance) for chance in chances]
    by_remainder = sorted(range(len(chances)), key=lambda at: percents[at] - 100 * chances[at])
    for index in by_remainder[: 100 - sum(percents)]:
        percents[index] += 1
    return percents


def _prospect_view(prospect: Prospect, percent: int, looks: Mapping[Name, Look]) -> ProspectView:
    return ProspectView(
        winners=tuple((name.text, looks[name]) for name in prospect.winners),
        if_bust=Ending.BUST in prospect.endings,
        totals=_runs([each.hand.total for each in _TOTALS if each in prospect.endings]),
        if_natural=Ending.NATURAL in prospect.endings,
        percent=percent,
        is_possible=prospect.chance > 0,
    )


def _runs(totals: Sequence[int]) -> tuple[tuple[int, int], ...]:
    """
    >>> _runs([17, 18, 19, 21])
    ((17, 19), (21, 21))
    """
    firsts = [total for total in totals if total - 1 not in totals]
    lasts = [total for total in totals if total + 1 not in totals]
    return tuple(zip(firsts, lasts, strict=True))
