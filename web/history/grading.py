"""Grades a finished round: how each decision compared with the best one."""

from dataclasses import replace
from functools import cache

from msgspec import Struct

from blackjack_core import Move, Name, Phase, Stakes, Table
from blackjack_core.odds import odds_at, whole_game_value
from web.history.replay import replay
from web.history.round_record import RoundRecord
from web.rooms.round_log import LEAVE, SKIP, Step

_TIE = 1e-9


class Grade(Struct):
    """In chips: what best play could expect before the deal, and what mistakes took off that."""

    expected: float
    cost: float = 0.0
    decisions: int = 0
    best_moves: int = 0


def grade(record: RoundRecord) -> dict[str, Grade]:
    edge = _edge(replace(record.rules.restore(), stakes=Stakes()))
    grades = {player.name: Grade(edge * player.bet) for player in record.players}
    for table, step in zip(replay(record), record.moves, strict=False):
        for name, move in _decisions(table, step):
            cost, mark = odds_at(table, name).cost_of(move), grades[name.text]
            mark.cost += cost * table.round_in_play.by_name[name].bet.amount
            mark.decisions += 1
            mark.best_moves += cost < _TIE
    return grades


_edge = cache(whole_game_value)


def _decisions(table: Table, step: Step) -> list[tuple[Name, Move]]:
    """Running out of time is a stand, or no insurance, like any other. Leaving is not graded."""
    if step.move == LEAVE:
        return []
    if step.move == SKIP:
        move = Move.DECLINE if table.phase is Phase.INSURANCE else Move.STAND
        return [(name, move) for name in table.waiting_for]
    return [(Name(step.player or ""), Move(step.move))]
