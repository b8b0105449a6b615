"""How the game stands: its lobby, the top bar's story, notices, and the podium at its end."""

from itertools import takewhile

from blackjack_core import Name
from web.history import awards
from web.history.awards import Award
from web.history.games import Place, places_at
from web.rooms.looks import Look
from web.rooms.room import Notice, Room
from web.views.part import NOTHING, Part


class LobbyView(Part, frozen=True):
    template = "parts/lobby.html"

    title: str
    rounds: int


class ProgressView(Part, frozen=True):
    template = "parts/progress.html"

    round: int
    # A match's length. An open game has none.
    rounds: int | None
    # These are empty while there is nobody to compare with.
    my_place: int
    has_risen: bool
    leaders: tuple[str, ...]
    is_level: bool


class TitleView(Part, frozen=True):
    """In the round's place, before a game's first deal and after its last."""

    template = "parts/title.html"

    title: str
    finished_game: int | None


class NoticeView(Part, frozen=True):
    template = "parts/notice.html"

    notice: Notice | None
    is_last_round: bool
    bets_are_secret: bool
    # The minimum bet, in the round in which it has just risen.
    new_minimum: int | None
    is_reshuffling: bool


class PodiumView(Part, frozen=True):
    template = "parts/podium.html"

    is_match: bool
    places: tuple[Place, ...]
    awards: tuple[Award, ...]
    looks: tuple[tuple[str, Look], ...]
    me: str


def lobby_view(room: Room) -> Part:
    rounds = room.table.rules.match_rounds
    return LobbyView(room.options.title, rounds) if rounds and room.table.is_in_lobby else NOTHING


def progress_view(room: Room, me: Name | None) -> Part:
    table, places = room.table, room.table.places
    if table.game.result or not table.has_started:
        return TitleView(room.options.title, table.game.number if table.game.result else None)
    if table.is_match_running and len(table.ranking) > 1:
        places = table.ranking
    my_place = places.get(me, 0) if me else 0
    leaders = tuple(name.text for name in takewhile(lambda name: places[name] == 1, places))
    return ProgressView(
        round=table.round_of_game,
        rounds=table.rules.match_rounds,
        my_place=my_place,
        has_risen=bool(me and 0 < my_place < room.places_at_deal.get(me, 0)),
        leaders=leaders,
        is_level=0 < len(leaders) == len(places),
    )


def notice_view(room: Room) -> Part:
    table = room.table
    has_risen = table.has_minimum_risen and not table.is_in_play
    has_news = room.notice or table.is_last_round or has_risen or table.is_reshuffling
    if table.game.result or not has_news:
        return NOTHING
    new_minimum = table.stakes.minimum if has_risen else None
    return NoticeView(
        room.notice, table.is_last_round, table.bets_are_secret, new_minimum, table.is_reshuffling
    )


def podium_view(room: Room, me: Name | None) -> Part:
    table = room.table
    if not table.game.result:
        return NOTHING
    records = {each.name.text: table.seats.by_name[each.name].record for each in table.standings}
    return PodiumView(
        is_match=table.game.is_match,
        places=places_at(room),
        awards=tuple(awards.for_play(records)),
        looks=tuple((each.name.text, room.people.look_of(each.name)) for each in table.standings),
        me=me.text if me else "",
    )
