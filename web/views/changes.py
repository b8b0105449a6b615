"""Whom a change to a room concerns. A bet or a move leaves most of every page as it was.

A scene keeps the rest, so `Surroundings` must read nobody's bet or hand in play, and a player's
seat and controls only their own. `Scene._follow` lists the exceptions.
"""

from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any

from blackjack_core import Name, Round
from web.rooms.room import Room


def players_touched(before: Room, after: Room) -> set[Name] | None:
    """Those whose bet, hand or turn has changed. None if more has happened than bets or moves."""
    was, now = before.table, after.table
    if was.phase is not now.phase:
        return None
    if not now.is_in_play:
        return _bettors(before, after)
    if _same(before, after, "table", "deadlines", "version") and _same(was, now, "round"):
        return _movers(was.round_in_play, now.round_in_play)
    return None


def _movers(before: Round, after: Round) -> set[Name]:
    return {
        *(
            now.name
            for was, now in zip(before.players, after.players, strict=True)
            if was is not now
        ),
        *set(before.waiting_for).symmetric_difference(after.waiting_for),
        *(name for name, _move in before.moves_ahead.items() ^ after.moves_ahead.items()),
    }


def _bettors(before: Room, after: Room) -> set[Name] | None:
    is_rest_the_same = (
        _same(before, after, "table", "people", "shuffles", "deadlines", "version")
        and _same(before.table, after.table, "seats")
        and _same(before.people, after.people, "members")
    )
    if not is_rest_the_same:
        return None
    seats = _changed(before.table.seats.by_name, after.table.seats.by_name, "bet", "side_wagers")
    members = _changed(before.people.members, after.people.members, "last_bet", "last_side_bets")
    return None if seats is None or members is None else seats | members


def _changed(
    before: Mapping[Name, object], after: Mapping[Name, object], *allowed: str
) -> set[Name] | None:
    """None unless the same people are there, in order, and changed only in the allowed fields."""
    if list(before) != list(after):
        return None
    pairs = zip(after, before.values(), after.values(), strict=True)
    changed = [(name, was, now) for name, was, now in pairs if was is not now and was != now]
    if all(_same(was, now, *allowed) for _name, was, now in changed):
        return {name for name, _was, _now in changed}
    return None


def _same(before: object, after: object, *apart_from: str) -> bool:
    the_rest = _other_fields(type(before), apart_from)  # type: ignore[arg-type]
    return bool(the_rest(before) == the_rest(after))


@cache
def _other_fields(kind: Any, left_out: tuple[str, ...]) -> "attrgetter[Any]":
    return attrgetter(*(field.name for field in fields(kind) if field.name not in left_out))
