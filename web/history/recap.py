"""What happened over one game, from each player's result in each round."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from blackjack_core import Record


class Result(NamedTuple):
    number: int
    name: str
    profit: int
    naturals: int
    # What the player owned after the round.
    chips: int | None


@dataclass
class Story:
    """Its rounds are counted from the start of the game."""

    records: defaultdict[str, Record] = field(default_factory=lambda: defaultdict(Record))
    chips: dict[str, int] = field(default_factory=dict)
    # The last player to have been ahead alone, since which round, and how many were before them.
    leader: str | None = None
    leader_since: int = 0
    lead_changes: int = 0
    # The most won in one round, and each name and round that won as much.
    best_profit: int = 0
    best_rounds: list[tuple[str, int]] = field(default_factory=list)

    @property
    def dealer_profit(self) -> int:
        return -sum(record.profit for record in self.records.values())


def story_of(results: Iterable[Result], is_match: bool) -> Story:
    """From results in the order of their rounds."""
    story = Story()
    by_round = (list(its_results) for _, its_results in groupby(results, lambda each: each.number))
    for round_, its_results in enumerate(by_round, 1):
        for result in its_results:
            _add_result(story, result, round_)
        if is_match:  # Whoever was not dealt in has left, and so is placed last.
            scores = {each.name: story.chips[each.name] for each in its_results}
        else:
            scores = {name: record.profit for name, record in story.records.items()}
        _follow_lead(story, scores, round_)
    return story


def _add_result(story: Story, result: Result, round_: int) -> None:
    story.records[result.name] = story.records[result.name].after(result.profit, result.naturals)
    story.chips[result.name] = result.chips or 0
    if result.profit > story.best_profit:
        story.best_profit, story.best_rounds = result.profit, []
    if result.profit == story.best_profit > 0:
        story.best_rounds.append((result.name, round_))


def _follow_lead(story: Story, scores: dict[str, int], round_: int) -> None:
    best = max(scores.values())
    leader, *level = (name for name, score in scores.items() if score == best)
    if level or len(story.records) == 1 or leader == story.leader:
        return
    if story.leader is not None:
        story.lead_changes += 1
    story.leader, story.leader_since = leader, round_
