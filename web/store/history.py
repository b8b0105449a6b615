"""Reads and writes finished rounds, and the games that they belong to."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import asdict, fields
from sqlalchemy import ColumnElement, Connection, insert, select

from blackjack_core import Bet, Name, Outcome, Refusal, Round
from web.history.games import GameRecord, Place, places_at
from web.history.recording import record
from web.history.round_file import PlayerRecord, RoundFile
from web.rooms.room import Room
from web.store.database import Database
from web.store.schema import games, places, results, rounds
from web.text.reasons import WebReason

_ROUNDS_A_QUERY = 100


def add_round(connection: Connection, room: Room, now: float) -> None:
    """In the transaction that saves the room, so that the two cannot disagree."""
    assert room.table.round
    assert room.shuffles.on_the_felt
    file = record(room.table.round, room.shuffles.on_the_felt, room.table.game.number)
    key, text = {"code": room.code, "number": file.round}, msgspec.json.encode(file).decode()
    # A twist's round has no grade to wait for.
    connection.execute(insert(rounds), {**key, "is_graded": bool(file.twist), "record": text})
    rows = [key | _result(each) | _twist_result(each, room.table.round) for each in file.players]
    connection.execute(insert(results), rows)
    game = room.table.game
    if file.round == game.first_round:
        facts = {"first_round": file.round, "is_match": game.is_match, "played_at": now}
        key = {"code": room.code, "number": game.number}
        connection.execute(insert(games), {**key, **facts, "is_date_exact": True})
    if game.result:
        add_places(connection, room)


def add_places(connection: Connection, room: Room) -> None:
    key = {"code": room.code, "game": room.table.game.number}
    connection.execute(insert(places), [{**key, **asdict(each)} for each in places_at(room)])


def _result(player: PlayerRecord) -> dict[str, object]:
    side_stake = sum(wager.bet for wager in player.side_bets)
    insurance = Bet(player.bet).half if player.insurance_profit else 0
    return {
        "name": player.name,
        "stake": sum(hand.bet for hand in player.hands) + insurance + side_stake,
        "side_stake": side_stake,
        "side_profit": sum(wager.profit for wager in player.side_bets),
        "profit": player.profit,
        "chips": player.chips + player.profit,
        "naturals": len([hand for hand in player.hands if Outcome(hand.outcome).has_natural]),
    }


def _twist_result(player: PlayerRecord, round_: Round) -> dict[str, object]:
    if not round_.twist:
        return {}
    twist = round_.twist_record_of(Name.already_given(player.name))
    return {
        "twist": round_.twist.text,
        "twist_profit": player.twist_profit,
        "lied_to": player.lied_to,
        "lies_cost": twist.lies_cost,
        "times_fooled": twist.times_fooled,
    }


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    def games(self, room: Room) -> list[GameRecord]:
        """In order, up to the room's own last round, so that a page tells one story."""
        played, c = room.table.rounds_played, games.c
        query = select(games).where(c.code == room.code, c.first_round <= played)
        rows = self._database.rows(query.order_by(c.number))
        if not rows:
            return [GameRecord(room.table.game.number, first_round=1, last_round=0)]
        last_rounds = [*(row.first_round - 1 for row in rows[1:]), played]
        by_game = self._places(room)
        return [
            GameRecord(
                number=row.number,
                first_round=row.first_round,
                last_round=last_round,
                played_at=row.played_at,
                is_date_exact=row.is_date_exact,
                is_match=row.is_match,
                places=tuple(by_game[row.number]),
            )
            for row, last_round in zip(rows, last_rounds, strict=True)
        ]

    def round_files(self, code: str, first: int, last: int) -> list[RoundFile]:
        """The latest first."""
        wanted = (rounds.c.code == code, rounds.c.number.between(first, last))
        query = select(rounds.c.record).where(*wanted).order_by(rounds.c.number.desc())
        try:
            return [
                msgspec.json.decode(text, type=RoundFile) for (text,) in self._database.rows(query)
            ]
        except ValueError as error:
            raise Refusal(WebReason.UNREADABLE) from error

    def results(self, code: str, game: GameRecord, *columns: str) -> Iterator[Any]:
        """In the order of their rounds. A few are read at a time, as they are wanted."""
        query = select(*(results.c[name] for name in columns)).order_by(results.c.number)
        for numbers in in_batches(game.rounds):
            yield from self._database.rows(query.where(*results_of(code, numbers)))

    def _places(self, room: Room) -> defaultdict[int, list[Place]]:
        columns = (places.c[each.name] for each in fields(Place))
        query = select(places.c.game, *columns).where(places.c.code == room.code)
        by_game = defaultdict(list)
        for game, *values in self._database.rows(query.order_by(places.c.place, places.c.name)):
            by_game[game].append(Place(*values))
        return by_game


def in_batches(numbers: range) -> Iterator[range]:
    """So that no one query about a long game takes long."""
    return (numbers[at : at + _ROUNDS_A_QUERY] for at in range(0, len(numbers), _ROUNDS_A_QUERY))


def results_of(code: str, numbers: range) -> tuple[ColumnElement[bool], ...]:
    return results.c.code == code, results.c.number.between(numbers.start, numbers.stop - 1)
