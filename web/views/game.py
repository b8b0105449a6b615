"""How the game stands: the line across the felt, and the podium at its end."""

from blackjack_core import Name
from web.history import awards
from web.history.awards import Award
from web.history.games import Place, places_at
from web.rooms.room import Room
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
    # Both are empty while there is nobody to compare with.
    my_place: int
    leaders: tuple[str, ...]
    is_level: bool
    is_last_round: bool
    bets_are_secret: bool
    # The minimum bet, in the round in which it has just risen.
    new_minimum: int | None


class PodiumView(Part, frozen=True):
    template = "parts/podium.html"

    title: str
    is_match: bool
    places: tuple[Place, ...]
    awards: tuple[Award, ...]
    me: str


def progress_view(room: Room, me: Name | None) -> Part:
    table, places = room.table, room.table.places
    if table.is_in_lobby:
        return LobbyView(room.options.title, table.rules.match_rounds or 0)
    if table.game.result or not (table.is_match_running or places or table.is_last_round):
        return NOTHING
    if table.is_match_running and len(table.standings) > 1:
        places = places or {each.name: 1 for each in table.standings}
    return ProgressView(
        round=table.round_of_game,
        rounds=table.rules.match_rounds,
        my_place=places.get(me, 0) if me else 0,
        leaders=tuple(name.text for name, place in places.items() if place == 1),
        is_level=set(places.values()) == {1},
        is_last_round=table.is_last_round,
        bets_are_secret=table.bets_are_secret,
        new_minimum=table.stakes.minimum if table.has_minimum_risen else None,
    )


def podium_view(room: Room, me: Name | None) -> Part:
    table = room.table
    if not table.game.result:
        return NOTHING
    records = {each.name.text: table.seats.by_name[each.name].record for each in table.standings}
    return PodiumView(
        title=room.options.title,
        is_match=table.game.is_match,
        places=places_at(room),
        awards=tuple(awards.for_play(records)),
        me=me.text if me else "",
    )
