"""The odds, worked out beside the event loop so that no table waits."""

from collections.abc import Callable
from typing import Any, TypeVar

import gevent

from blackjack_core import Move, Name, Round, Rules, SeenRound, SideBet, require
from blackjack_core.events import MoveMade
from blackjack_core.odds import (
    Odds,
    odds_in,
    side_bet_value,
    strategy_chart,
    whole_game_value,
)
from blackjack_core.odds.chart import Row, Section
from blackjack_core.odds.game import bearing_on_odds
from blackjack_core.review import moves_made
from web.runtime.worker import Worker
from web.text.reasons import WebReason
from web.views.verdict import VerdictView, verdict_view_in

Answer = TypeVar("Answer")

_SUMS_KEPT = 256
_MOST_WAITING, _MOST_FROM_ONE = 6, 2


def in_a_thread(function: Callable[..., Answer], *arguments: Any) -> Answer:
    """For a few milliseconds of work. Anything longer goes to the worker."""
    answer: Answer = gevent.get_hub().threadpool.apply(function, arguments)
    return answer


def odds_for(seen: SeenRound) -> Odds:
    return in_a_thread(odds_in, seen)


def best_move(seen: SeenRound) -> Move:
    return odds_for(seen).best


def last_move(round_: Round, name: Name) -> tuple[SeenRound, Move, Odds]:
    """A player's own latest move, with the round and the odds as they stood before it."""
    made = [
        (before, each.move)
        for before, each in moves_made(round_)
        if each == MoveMade(name, each.move)
    ]
    before, move = made[-1]
    return before, move, odds_for(before)


def judged(before: SeenRound, made: Move, odds: Odds) -> VerdictView:
    return in_a_thread(verdict_view_in, before, made, odds)


class WholeGames:
    """What is slow to work out for a set of rules, and is then remembered.

    The worker also grades, so only a few sums may wait for it, and fewer from one asker.
    """

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        # Each sum that is done or waiting, with who asked for it first. The oldest come first.
        self._sums: dict[tuple[object, ...], tuple[str, gevent.Greenlet[..., Any]]] = {}

    def edge(self, rules: Rules, asker: str) -> float:
        return float(self._ask(asker, whole_game_value, bearing_on_odds(rules)))

    def side_bet_edges(self, rules: Rules, asker: str) -> dict[SideBet, float]:
        offered = (on for on in SideBet if on in rules.side_bets)
        return {on: float(self._ask(asker, side_bet_value, on, rules.decks)) for on in offered}

    def chart(self, rules: Rules, asker: str) -> dict[Section, list[Row]]:
        return dict(self._ask(asker, strategy_chart, bearing_on_odds(rules)))

    def _ask(self, asker: str, *call: Any) -> Any:
        if call not in self._sums or self._sums[call][1].exception:
            waiting = [who for who, work in self._sums.values() if not work.ready()]
            has_room = len(waiting) < _MOST_WAITING and waiting.count(asker) < _MOST_FROM_ONE
            require(has_room, WebReason.TOO_FAST)
            if len(self._sums) >= _SUMS_KEPT:
                del self._sums[next(iter(self._sums))]
            self._sums[call] = asker, gevent.spawn(self._worker.run, *call)
        return self._sums[call][1].get()
