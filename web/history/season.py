"""A table's finished games, added up. Bots are left out, as if they had not played."""

from collections.abc import Iterable
from dataclasses import dataclass

from web.history.games import GameRecord, Place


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
    # The most points first, then the most wins.
    people: list[Person]
    # The winners of the latest game that a person won.
    champions: list[str]


def season_of(games: Iterable[GameRecord]) -> Season:
    people: dict[str, Person] = {}
    champions: list[str] = []
    for game in games:
        finishes = _among_people(game.places)
        for finish, place in finishes:
            beaten = [other for other, their_place in finishes if their_place > place]
            person = people.setdefault(finish.name, Person(finish.name))
            _add_finish(person, finish, place, points=len(beaten))
        champions = [finish.name for finish, place in finishes if place == 1] or champions
    ranked = sorted(people.values(), key=_score, reverse=True)
    scores = [_score(person) for person in ranked]
    for person in ranked:
        person.place = scores.index(_score(person)) + 1
    return Season(ranked, champions)


def _among_people(places: tuple[Place, ...]) -> list[tuple[Place, int]]:
    """Each person's place for the season. A game with nobody to play against does not count."""
    people = [each for each in places if not each.is_bot]
    if len(places) < 2:
        return []
    if len(people) == 1:  # To leave the bots out would make any finish a win.
        return [(each, each.place) for each in people]
    order = sorted(each.place for each in people)
    return [(each, order.index(each.place) + 1) for each in people]


def _add_finish(person: Person, finish: Place, place: int, points: int) -> None:
    person.games += 1
    person.points += points
    person.profit += finish.profit
    person.best_place = min(place, person.best_place or place)
    if place == 1:
        person.wins += 1


def _score(person: Person) -> tuple[int, int]:
    return person.points, person.wins
