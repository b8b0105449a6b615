"""Reads and writes how well rounds were played."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import fields
from sqlalchemy import Connection, Select, bindparam, false, insert, select, update

from web.history.games import Grade, Mistake
from web.store.database import Database
from web.store.schema import mistakes, results, rounds

_CLAIM = update(rounds).where(
    rounds.c.code == bindparam("room"),
    rounds.c.number == bindparam("round"),
    rounds.c.is_graded == false(),
)
_ADD_SUMS = update(results).where(
    results.c.code == bindparam("room"),
    results.c.number == bindparam("round"),
    results.c.name == bindparam("who"),
)


class GradeStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def costliest(self, code: str, name: str, numbers: range, limit: int) -> list[Mistake]:
        within = mistakes.c.round.between(numbers.start, numbers.stop - 1)
        query = _mistakes_of(code, name).where(within).order_by(mistakes.c.cost.desc())
        return self._mistakes(query.limit(limit))

    def latest(self, code: str, name: str, limit: int) -> list[Mistake]:
        return self._mistakes(
            _mistakes_of(code, name).order_by(mistakes.c.round.desc()).limit(limit)
        )

    def ungraded(self, code: str, numbers: range, limit: int) -> dict[int, str]:
        """Each round's file, the latest first."""
        c = rounds.c
        wanted = (c.code == code, c.number.between(numbers.start, numbers.stop - 1))
        query = select(c.number, c.record).where(*wanted, c.is_graded == false())
        return dict(self._database.rows(query.order_by(c.number.desc()).limit(limit)))

    def save(self, code: str, graded: Mapping[int, Mapping[str, Grade]]) -> None:
        """A round that another process has graded meanwhile is left as it is."""
        with self._database.writing() as connection:
            for number, grades in graded.items():
                claim = {"room": code, "round": number, "is_graded": True}
                if connection.execute(_CLAIM, claim).rowcount and grades:
                    _save(connection, code, number, grades)

    def _mistakes(self, query: Select[Any]) -> list[Mistake]:
        return msgspec.convert(self._database.rows(query), list[Mistake], from_attributes=True)


def _mistakes_of(code: str, name: str) -> Select[Any]:
    columns = (mistakes.c[each.name] for each in fields(Mistake))
    return select(*columns).where(mistakes.c.code == code, mistakes.c.name == name)


def _save(connection: Connection, code: str, number: int, grades: Mapping[str, Grade]) -> None:
    key = {"room": code, "round": number}
    connection.execute(_ADD_SUMS, [key | _sums(who, each) for who, each in grades.items()])
    if rows := [
        {"code": code, "name": name, "place": place, **msgspec.to_builtins(mistake)}
        for name, each in grades.items()
        for place, mistake in enumerate(each.mistakes)
    ]:
        connection.execute(insert(mistakes), rows)


def _sums(who: str, grade: Grade) -> dict[str, object]:
    return {
        "who": who,
        "expected": grade.expected,
        "decisions": grade.decisions,
        "best_moves": grade.decisions - len(grade.mistakes),
        "cost": sum(mistake.cost for mistake in grade.mistakes),
    }
