"""A table's board for the daily ten: one day, and its week so far."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date

from blackjack_core import Move, Name, Value
from blackjack_core.daily import HANDS, Attempt, DailyHand, HandScore, score_of_hand
from web.rooms.looks import Look
from web.rooms.room import Room


class Entry(Value, frozen=True):
    """One person's play of one day."""

    name: Name
    day: date
    moves: tuple[tuple[Move, ...], ...]
    # There is none until it is finished.
    score: int | None


class Row(Value, frozen=True):
    name: Name
    look: Look
    is_mine: bool
    # Someone who has finished no day has neither. Equal scores share a place.
    place: int | None
    score: int | None
    days_finished: int
    # The number of the hand that they have reached, on a day that they have not finished.
    at_hand: int | None


class Board(Value, frozen=True):
    """It holds no move and no card, so it can be shown to someone who has yet to play."""

    code: str
    title: str
    host: Name
    day: list[Row]
    week: list[Row]


class Way(Value, frozen=True):
    """Those who played a hand alike."""

    score: HandScore
    names: list[Name]


class Compared(Value, frozen=True):
    dealt: DailyHand
    # The best first.
    ways: list[Way]


class FriendsMove(Value, frozen=True):
    name: Name
    move: Move


def board_of(room: Room, week: Sequence[Entry], day: date, browser: str) -> Board:
    on_the_day = [entry for entry in week if entry.day == day]
    rows = (_rows(room, entries, browser) for entries in (on_the_day, week))
    return Board(room.code, room.options.title, room.people.host, *rows)


def hands_compared(room: Room, week: Sequence[Entry], day: date) -> list[Compared]:
    """What each person did with each hand that they have played out. It works out odds."""
    attempts = {each.name: Attempt(day, each.moves) for each in week if each.day == day}
    players: defaultdict[DailyHand, list[Name]] = defaultdict(list)
    for name in filter(attempts.__contains__, _people(room)):
        for hand in attempts[name].hands_played:
            players[hand].append(name)
    ways = [Way(score_of_hand(hand), names) for hand, names in players.items()]
    ways.sort(key=lambda way: -way.score.points)
    return [
        Compared(DailyHand(day, number), [way for way in ways if way.score.hand.number == number])
        for number in range(1, HANDS + 1)
    ]


def friends_moves(
    room: Room, entries: Sequence[Entry], score: HandScore, browser: str
) -> list[FriendsMove]:
    """At the decision where I slipped. Someone who left my path sooner never faced it."""
    hand, me = score.hand, room.people.names_by_browser.get(browser)
    path = hand.moves[: score.steps.index(score.slip)]
    theirs = {
        each.name: each.moves[hand.number - 1]
        for each in entries
        if each.day == hand.day and each.name != me and len(each.moves) >= hand.number
    }
    return [
        FriendsMove(name, theirs[name][len(path)])
        for name in filter(theirs.__contains__, _people(room))
        if len(theirs[name]) > len(path) and theirs[name][: len(path)] == path
    ]


def _people(room: Room) -> list[Name]:
    """A bot has no browser, and so is never among them."""
    people = room.people
    return [name for name in people.names_by_browser.values() if not people[name].is_removed]


def _rows(room: Room, entries: Iterable[Entry], browser: str) -> list[Row]:
    """Someone who has left the table is listed only if they have played."""
    played: defaultdict[Name, list[Entry]] = defaultdict(list)
    for entry in entries:
        played[entry.name].append(entry)
    me, expected = room.people.names_by_browser.get(browser), room.expected_browsers.values()
    names = [name for name in _people(room) if name in played or name in (me, *expected)]
    scores = {name: [e.score for e in played[name] if e.score is not None] for name in names}
    totals = {name: sum(finished) for name, finished in scores.items() if finished}
    rows = [
        Row(
            name=name,
            look=room.people.look_of(name),
            is_mine=name == me,
            place=_place(totals[name], totals.values()) if name in totals else None,
            score=totals.get(name),
            days_finished=len(scores[name]),
            at_hand=next((len(e.moves) for e in played[name] if e.score is None), None),
        )
        for name in names
    ]
    return sorted(rows, key=lambda row: (row.place is None, row.place or -(row.at_hand or 0)))


def _place(total: int, totals: Iterable[int]) -> int:
    return 1 + sum(other > total for other in totals)
