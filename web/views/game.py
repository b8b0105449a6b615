"""The stages of a game: its lobby, notices, and the podium at its end."""

from msgspec.structs import replace

from blackjack_core import Name, Table, Value
from web.history import awards
from web.history.awards import Award
from web.history.games import Place
from web.rooms.looks import Look
from web.rooms.people import People
from web.rooms.room import Notice
from web.views.part import NOTHING, Part, Parts
from web.views.race import Order, Progress, progress_view


class LobbyView(Part, frozen=True):
    title: str
    rounds: int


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


# As it is while the last round is played.
LAST_ROUND = NoticeView(None, True, False, None, False)


class PodiumView(Part, frozen=True):
    is_match: bool
    places: tuple[Place, ...]
    awards: tuple[Award, ...]
    looks: tuple[tuple[str, Look], ...]
    me: str = ""


def lobby_view(table: Table, title: str) -> Part:
    return LobbyView(title, table.rules.match_rounds or 0) if table.is_in_lobby else NOTHING


class Stage(Value, frozen=True):
    """What the bar and the podium show, for everyone alike."""

    bar: Progress | TitleView
    podium: Part

    @classmethod
    def of(cls, table: Table, people: People, title: str, order: Order) -> "Stage":
        if table.is_running:
            return cls(Progress.of(table, order), NOTHING)
        finished = table.game.number if table.game.result else None
        return cls(TitleView(title, finished), _podium_view(table, people))


def stage_parts(stage: Stage, me: Name | None, is_at_result: bool) -> Parts:
    bar, podium = stage.bar, stage.podium
    if me and podium is not NOTHING:
        podium = replace(podium, me=me.text)
    progress = progress_view(bar, me, is_at_result) if isinstance(bar, Progress) else bar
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
        awards=tuple(awards.for_podium(records)),
        looks=tuple((each.name.text, people.look_of(each.name)) for each in result),
    )
