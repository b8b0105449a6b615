"""What happened over one game, from each player's result in each round."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from operator import countOf
from typing import NamedTuple

from blackjack_core import Record
from blackjack_core.twist_records import TwistRecord
from web.history.games import Grades


class Result(NamedTuple):
    number: int
    name: str
    profit: int
    naturals: int
    # What the player owned after the round.
    chips: int | None
    # Its grade, once it has one.
    decisions: int | None = None
    best_moves: int | None = None
    cost: float | None = None
    expected: float | None = None
    # The round's twist, if it had one, and what that did to this player.
    twist: str | None = None
    twist_profit: int = 0
    lied_to: str | None = None
    lies_cost: int = 0
    times_fooled: int = 0

    @property
    def twist_record(self) -> TwistRecord:
        gained, lost = max(self.twist_profit, 0), max(-self.twist_profit, 0)
        return TwistRecord(gained, lost, int(bool(self.lied_to)), self.lies_cost, self.times_fooled)


@dataclass
class Story:
    """Its rounds are counted from the start of the game."""

    records: defaultdict[str, Record] = field(default_factory=lambda: defaultdict(Record))
    chips: dict[str, int] = field(default_factory=dict)
    # Those who were dealt into the latest round.
    finalists: set[str] = field(default_factory=set)
    # The last player to have been ahead alone, since which round, and how many were before them.
    leader: str | None = None
    leader_since: int = 0
    lead_changes: int = 0
    # The most won in one round, and each name and round that won as much.
    best_profit: int = 0
    best_rounds: list[tuple[str, int]] = field(default_factory=list)
    # The results of the rounds that had a twist.
    twisted: list[Result] = field(default_factory=list)

    @property
    def robbery(self) -> Result | None:
        """The most that a twist took from one player, if nobody else lost as much to one."""
        worst = min((each.twist_profit for each in self.twisted), default=0)
        robbed = [each for each in self.twisted if each.twist_profit == worst < 0]
        is_one = len({each.name for each in robbed}) == 1
        # Equal hands that paid unequal stakes can lose a chip to rounding, with nobody gaining.
        return robbed[0] if is_one and self.gainers_in(robbed[0].number) else None

    def gainers_in(self, round_: int) -> list[str]:
        return sorted(it.name for it in self.twisted if it.number == round_ and it.twist_profit > 0)

    @property
    def lies(self) -> list[Result]:
        """The liars' results, from the lie that cost a friend most."""
        told = (each for each in self.twisted if each.lied_to)
        return sorted(told, key=lambda each: (-each.lies_cost, each.number, each.name))

    @property
    def dealer_profit(self) -> int:
        return -sum(record.profit for record in self.records.values())


def story_of(results: Iterable[Result], is_match: bool) -> Story:
    """From results in the order of their rounds."""
    story, scores = Story(), dict[str, int]()
    by_round = (list(its_results) for _, its_results in groupby(results, lambda each: each.number))
    for round_, its_results in enumerate(by_round, 1):
        if is_match:  # Whoever was not dealt in has left, and so is placed last.
            scores = {}
        for result in its_results:
            _add_result(story, result, round_)
            scores[result.name] = (
                story.chips[result.name] if is_match else story.records[result.name].profit
            )
        story.finalists = {result.name for result in its_results}
        _follow_lead(story, scores, round_)
    return story


def grades_of(results: Iterable[Result]) -> dict[str, Grades]:
    sums: defaultdict[str, list[float]] = defaultdict(lambda: [0, 0, 0, 0, 0])
    for each in results:
        ungraded = each.profit if each.twist else 0
        grade = each.decisions, each.best_moves, each.cost, each.expected, ungraded
        sums[each.name] = [
            total + (more or 0) for total, more in zip(sums[each.name], grade, strict=True)
        ]
    return {name: Grades(*map(round, totals)) for name, totals in sums.items()}


def _add_result(story: Story, result: Result, round_: int) -> None:
    before = story.records[result.name]
    story.records[result.name] = before.after(result.profit, result.naturals, result.twist_record)
    if result.twist:
        story.twisted.append(result._replace(number=round_))
    story.chips[result.name] = result.chips or 0
    if result.profit > story.best_profit:
        story.best_profit, story.best_rounds = result.profit, []
    if result.profit == story.best_profit > 0:
        story.best_rounds.append((result.name, round_))


def _follow_lead(story: Story, scores: dict[str, int], round_: int) -> None:
    leader = max(scores, key=scores.__getitem__)
    if (
        leader == story.leader
        or len(story.records) == 1
        or countOf(scores.values(), scores[leader]) > 1
    ):
        return
    if story.leader is not None:
        story.lead_changes += 1
    story.leader, story.leader_since = leader, round_
