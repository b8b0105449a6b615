"""How the game stands: its lobby, the top bar's story, notices, and the podium at its end."""

from collections.abc import Mapping

from msgspec.structs import replace

from blackjack_core import Name, Table, Value
from web.history import awards
from web.history.awards import Award
from web.history.games import Place
from web.rooms.looks import Look
from web.rooms.people import People
from web.rooms.room import Notice
from web.views.part import NOTHING, Part, Parts


class LobbyView(Part, frozen=True):
    title: str
    rounds: int


class ProgressView(Part, frozen=True):
    round: int
    # A match's length. An open game has none.
    rounds: int | None
    # These are empty while there is nobody to compare with.
    leaders: tuple[str, ...]
    is_level: bool
    my_place: int = 0
    has_risen: bool = False


class TitleView(Part, frozen=True):
    """In the round's place, before a game's first deal and after its last."""

    title: str
    finished_game: int | None


class NoticeView(Part, frozen=True):
    notice: Notice | None
    is_last_round: bool
    bets_are_secret: bool
    # The minimum bet, in the round in which it has just risen.
    new_minimum: int | None
    is_reshuffling: bool


class PodiumView(Part, frozen=True):
    is_match: bool
    places: tuple[Place, ...]
    awards: tuple[Award, ...]
    looks: tuple[tuple[str, Look], ...]
    me: str = ""


def lobby_view(table: Table, title: str) -> Part:
    return LobbyView(title, table.rules.match_rounds or 0) if table.is_in_lobby else NOTHING


class Race(Value, frozen=True):
    """How a game stands, for everyone alike."""

    progress: ProgressView | TitleView
    podium: Part
    places: Mapping[Name, int]
    places_at_deal: Mapping[Name, int]

    @classmethod
    def of(cls, table: Table, people: People, title: str, at_deal: Mapping[Name, int]) -> "Race":
        if not table.is_running:
            finished = table.game.number if table.game.result else None
            return cls(TitleView(title, finished), _podium_view(table, people), {}, {})
        places = table.ranking if table.kind.is_racing and len(table.ranking) > 1 else table.places
        leaders = tuple(name.text for name, place in places.items() if place == 1)
        is_level = 0 < len(leaders) == len(places)
        progress = ProgressView(table.round_of_game, table.rules.match_rounds, leaders, is_level)
        return cls(progress, NOTHING, places, at_deal)


def race_parts(race: Race, me: Name | None) -> Parts:
    progress, podium = race.progress, race.podium
    if me and (place := race.places.get(me)):
        progress = replace(
            progress, my_place=place, has_risen=place < race.places_at_deal.get(me, 0)
        )
    if me and podium is not NOTHING:
        podium = replace(podium, me=me.text)
    return {"progress": progress, "podium": podium}


def notice_view(table: Table, notice: Notice | None) -> Part:
    has_risen = not table.is_in_play and table.kind.has_minimum_risen(table)
    has_news = notice or table.is_last_round or has_risen or table.is_reshuffling
    if table.game.result or not has_news:
        return NOTHING
    new_minimum = table.stakes.minimum if has_risen else None
    return NoticeView(
        notice, table.is_last_round, table.bets_are_secret, new_minimum, table.is_reshuffling
    )


def _podium_view(table: Table, people: People) -> Part:
    result = table.game.result
    if not result:
        return NOTHING
    records = {each.name.text: table.seats.by_name[each.name].record for each in result}
    return PodiumView(
        is_match=table.kind.ranks_by_chips,
        places=tuple(Place.of(each, people[each.name]) for each in result),
        awards=tuple(awards.for_play(records)),
        looks=tuple((each.name.text, people.look_of(each.name)) for each in result),
    )
