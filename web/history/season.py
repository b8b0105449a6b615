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
        rivals = [each for each in game.places if not each.is_bot]
        for finish in rivals:
            _add_finish(people.setdefault(finish.name, Person(finish.name)), finish, rivals)
        champions = [each.name for each in rivals if _is_a_win(each, rivals)] or champions
    ranked = sorted(people.values(), key=_score, reverse=True)
    for person in ranked:
        person.place = [*map(_score, ranked)].index(_score(person)) + 1
    return Season(ranked, champions)


def _add_finish(person: Person, finish: Place, rivals: list[Place]) -> None:
    place = len([each for each in rivals if each.place < finish.place]) + 1
    person.games += 1
    person.points += len([each for each in rivals if each.place > finish.place])
    person.profit += finish.profit
    person.best_place = min(place, person.best_place or place)
    if _is_a_win(finish, rivals):
        person.wins += 1


def _is_a_win(finish: Place, rivals: list[Place]) -> bool:
    """Someone who played alone against bots must have beaten them."""
    if len(rivals) == 1:
        return finish.place == 1
    return finish.place == min(each.place for each in rivals)


def _score(person: Person) -> tuple[int, int]:
    return person.points, person.wins
