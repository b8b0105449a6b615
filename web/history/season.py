"""A season's finished games, added up. Bots are left out, as if they had not played."""

from collections.abc import Sequence
from dataclasses import dataclass

from web.history.games import GameRecord, Place
from web.rooms.seasons import Seasons


@dataclass
class Person:
    name: str
    points: int = 0
    wins: int = 0
    games: int = 0
    profit: int = 0
    # Their best finish, among people.
    best_place: int | None = None
    place: int = 0


@dataclass(frozen=True)
class Season:
    number: int
    games: list[GameRecord]
    # The numbers of the finished games that count.
    counted: set[int]
    # The most points first, then the most wins.
    people: list[Person]
    # The winners of the latest game that counts and that a person won.
    champions: list[str]


def season_of(all_games: Sequence[GameRecord], seasons: Seasons, number: int) -> Season:
    games = [game for game in all_games if game.rounds and seasons.of_game(game.number) == number]
    counted = _contests(all_games) - seasons.struck
    people: dict[str, Person] = {}
    champions: list[str] = []
    for game in games:
        finishes = _among_people(game.places) if game.number in counted else []
        for finish, place in finishes:
            person = people.setdefault(finish.name, Person(finish.name))
            _add_finish(person, finish, place)
            if finish.chips or not game.is_match:
                person.points += _points(place, [theirs for _other, theirs in finishes])
        champions = [finish.name for finish, place in finishes if place == 1] or champions
    return Season(number, games, counted, _ranked(list(people.values())), champions)


def _contests(games: Sequence[GameRecord]) -> set[int]:
    """Bots are opponents enough only until two people have played each other at the table."""
    contests, people_have_met = set(), False
    for game in games:
        has_rivals = len([each for each in game.places if not each.is_bot]) > 1
        people_have_met = people_have_met or has_rivals
        if has_rivals or (game.places[1:] and not people_have_met):
            contests.add(game.number)
    return contests


def _among_people(places: tuple[Place, ...]) -> list[tuple[Place, int]]:
    people = [each for each in places if not each.is_bot]
    if len(people) == 1:  # To leave the bots out would make any finish a win.
        return [(each, each.place) for each in people]
    order = sorted(each.place for each in people)
    return [(each, order.index(each.place) + 1) for each in people]


def _points(place: int, everyones: list[int]) -> int:
    """Double for the winner. Otherwise the minimum bet, which seldom comes last, wins seasons."""
    beaten = len([theirs for theirs in everyones if theirs > place])
    return 2 * beaten if place == 1 else beaten


def _add_finish(person: Person, finish: Place, place: int) -> None:
    person.games += 1
    person.profit += finish.profit
    person.best_place = min(place, person.best_place or place)
    if place == 1:
        person.wins += 1


def _ranked(people: list[Person]) -> list[Person]:
    ranked = sorted(people, key=_score, reverse=True)
    scores = [_score(person) for person in ranked]
    for person in ranked:
        person.place = scores.index(_score(person)) + 1
    return ranked


def _score(person: Person) -> tuple[int, int]:
    return person.points, person.wins
