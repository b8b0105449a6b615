"""Reads and writes finished rounds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import msgspec
from sqlalchemy import (
    ColumnElement,
    Connection,
    Engine,
    bindparam,
    false,
    func,
    insert,
    select,
    update,
)

from blackjack_core import Outcome, Refusal
from web.history.grading import Grade
from web.history.round_record import PlayerRecord, RoundRecord
from web.rooms.room import Room
from web.store.schema import results, rounds
from web.store.transactions import transaction
from web.text.reasons import WebReason

RoundKey = tuple[str, int]


@dataclass(frozen=True)
class Totals:
    """One player's night. What comes from grading covers the graded rounds only."""

    name: str
    profit: int
    wins: int
    pushes: int
    losses: int
    naturals: int
    busts: int
    decisions: int
    best_moves: int
    cost: int
    expected: int
    luck: int
    best_round: int
    ungraded: int

    @property
    def accuracy(self) -> int | None:
        return 100 * self.best_moves // self.decisions if self.decisions else None


def add_round(connection: Connection, room: Room) -> None:
    """In the transaction that saves the room, so that the two cannot disagree."""
    record, key = RoundRecord.of(room), {"code": room.code, "number": room.rounds_dealt}
    text = msgspec.json.encode(record).decode()
    connection.execute(insert(rounds), {**key, "is_graded": False, "record": text})
    connection.execute(insert(results), [{**key, **_result(each)} for each in record.players])


def _result(player: PlayerRecord) -> dict[str, object]:
    hands = player.hands
    return {
        "name": player.name,
        "stake": sum(hand.bet for hand in hands),
        "profit": player.profit,
        "wins": sum(hand.profit > 0 for hand in hands),
        "pushes": sum(hand.profit == 0 for hand in hands),
        "losses": sum(hand.profit < 0 for hand in hands),
        "naturals": sum(hand.outcome in (Outcome.NATURAL, Outcome.BOTH_NATURAL) for hand in hands),
        "busts": sum(hand.outcome is Outcome.BUST for hand in hands),
    }


class History:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def records(self, code: str, first: int, last: int) -> list[RoundRecord]:
        """The latest first."""
        wanted = (rounds.c.code == code, rounds.c.number.between(first, last))
        found = self._rows(select(rounds.c.record).where(*wanted).order_by(rounds.c.number.desc()))
        try:
            return [msgspec.json.decode(text, type=RoundRecord) for (text,) in found]
        except ValueError as error:
            raise Refusal(WebReason.UNREADABLE) from error

    def results(self, room: Room, *columns: str) -> list[Any]:
        query = select(*(results.c[name] for name in columns)).where(*_this_game(room))
        return self._rows(query.order_by(results.c.number))

    def totals(self, room: Room) -> list[Totals]:
        """The most profit first."""
        c = results.c
        added = (c.profit, c.wins, c.pushes, c.losses, c.naturals, c.busts, c.decisions)
        added_too = (c.best_moves, c.cost, c.expected, c.profit - c.expected + c.cost)
        figures = (
            *map(func.sum, (*added, *added_too)),
            func.max(c.profit),
            func.count() - func.count(c.cost),
        )
        found = self._rows(select(c.name, *figures).where(*_this_game(room)).group_by(c.name))
        totals = (Totals(name, *(round(figure or 0) for figure in rest)) for name, *rest in found)
        return sorted(totals, key=lambda each: -each.profit)

    def ungraded(self, limit: int) -> dict[RoundKey, str]:
        query = select(rounds.c.code, rounds.c.number, rounds.c.record).limit(limit)
        found = self._rows(query.where(rounds.c.is_graded == false()))
        return {(code, number): record for code, number, record in found}

    def save_grades(self, graded: Mapping[RoundKey, Mapping[str, Grade]]) -> None:
        with transaction(self._engine) as connection:
            for (code, number), grades in graded.items():
                the_round = (rounds.c.code == code, rounds.c.number == number)
                connection.execute(update(rounds).where(*the_round), {"is_graded": True})
                rows = [
                    {"who": who, **msgspec.structs.asdict(each)} for who, each in grades.items()
                ]
                its_results = (results.c.code == code, results.c.number == number)
                if rows:
                    connection.execute(
                        update(results).where(*its_results, results.c.name == bindparam("who")),
                        rows,
                    )

    def _rows(self, query: Any) -> list[Any]:
        with transaction(self._engine) as connection:
            return list(connection.execute(query))


def _this_game(room: Room) -> tuple[ColumnElement[bool], ...]:
    """Up to the room's own last round, so that a page's queries all tell the same story."""
    return results.c.code == room.code, results.c.number.between(
        room.first_round, room.rounds_settled
    )
