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
    best_result: Result | None = None
    best_result_round: int = 0

    @property
    def dealer_profit(self) -> int:
        return -sum(record.profit for record in self.records.values())


def story_of(results: Iterable[Result], is_match: bool) -> Story:
    """From results in the order of their rounds."""
    story = Story()
    for round_, (_number, its_results) in enumerate(groupby(results, lambda each: each.number), 1):
        for result in its_results:
            _add_result(story, result, round_)
        profits = {name: record.profit for name, record in story.records.items()}
        _follow_lead(story, story.chips if is_match else profits, round_)
    return story


def _add_result(story: Story, result: Result, round_: int) -> None:
    story.records[result.name] = story.records[result.name].after(result.profit, result.naturals)
    story.chips[result.name] = result.chips or 0
    if result.profit > (story.best_result.profit if story.best_result else 0):
        story.best_result, story.best_result_round = result, round_


def _follow_lead(story: Story, scores: dict[str, int], round_: int) -> None:
    best = max(scores.values())
    leader, *level = (name for name, score in scores.items() if score == best)
    if level or leader == story.leader:
        return
    if story.leader is not None:
        story.lead_changes += 1
    story.leader, story.leader_since = leader, round_
