"""Insurance in the results' stakes, and whom each person has played with."""

import json
from collections import defaultdict
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_DAMAGE = (ValueError, LookupError, TypeError, AttributeError)


def upgrade() -> None:
    """A room or a round that cannot be read is left as it is, and holds up no other."""
    for (code,) in _run("SELECT code FROM rooms").all():
        company: defaultdict[str, set[str]] = defaultdict(set)
        for number, text in _run(
            "SELECT number, record FROM rounds WHERE code = :code", code=code
        ).all():
            with suppress(*_DAMAGE):
                players = json.loads(text)["players"]
                for player in players:
                    company[player["name"]].update(each["name"] for each in players)
                    _add_insurance(code, number, player)
        _add_company(code, company, "rooms", "snapshot")
        _add_company(code, company, "rosters", "roster")


def _add_insurance(code: str, number: int, player: dict[str, Any]) -> None:
    if player["insurance_profit"]:
        row = {"code": code, "number": number, "name": player["name"], "half": player["bet"] // 2}
        where = "code = :code AND number = :number AND name = :name"
        _run(f"UPDATE results SET stake = stake + :half WHERE {where}", **row)


def _add_company(code: str, company: dict[str, set[str]], table: str, column: str) -> None:
    """It takes the place of `absent_since` in deciding who may vote on a lost host's seat."""
    text = _run(f"SELECT {column} FROM {table} WHERE code = :code", code=code).scalar()
    with suppress(*_DAMAGE):
        stored = json.loads(text or "")
        for name, member in stored.get("people", stored)["members"].items():
            member.pop("absent_since", None)
            if not member.get("is_bot"):
                member["played_with"] = sorted(company[name] - {name})
        text = json.dumps(stored, ensure_ascii=False)
        _run(f"UPDATE {table} SET {column} = :text WHERE code = :code", text=text, code=code)


def _run(statement: str, **values: object) -> Any:
    return op.get_bind().execute(sa.text(statement), values)
