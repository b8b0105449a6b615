"""What a finished game did to the season: the points gained, and who holds the title."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from blackjack_core import Name
from web.history.games import GameRecord
from web.history.season import season_of
from web.rooms.looks import Look
from web.rooms.seasons import Seasons
from web.views.part import NOTHING, Part

# Of those who missed the game, only people this high in the season are listed.
_LEADERS = 3


class SeasonRow(Struct, frozen=True):
    place: int
    name: str
    look: Look | None
    points: int
    # None for someone who missed the game.
    gained: int | None


class SeasonView(Part, frozen=True):
    rows: tuple[SeasonRow, ...]
    champions: tuple[tuple[str, Look | None], ...]
    # The same people held the title before this game.
    is_title_kept: bool
    me: str = ""


def season_view(games: Sequence[GameRecord], seasons: Seasons, looks: Mapping[Name, Look]) -> Part:
    """After the last of these games. One that does not count has nothing to show."""
    if not games:
        return NOTHING
    game, faces = games[-1], {name.text: look for name, look in looks.items()}
    number = seasons.of_game(game.number)
    before, after = season_of(games[:-1], seasons, number), season_of(games, seasons, number)
    if game.number not in after.counted or not after.champions:
        return NOTHING
    had = {person.name: person.points for person in before.people}
    played = {each.name for each in game.places}
    rows = (
        SeasonRow(
            place=each.place,
            name=each.name,
            look=faces.get(each.name),
            points=each.points,
            gained=each.points - had.get(each.name, 0) if each.name in played else None,
        )
        for each in after.people
        if each.name in played or each.place <= _LEADERS
    )
    champions = tuple((name, faces.get(name)) for name in after.champions)
    return SeasonView(tuple(rows), champions, after.champions == before.champions)
