"""Everyone's place, chips and profit, in the menu, on the TV and on the recap."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct

from blackjack_core import Name
from web.history.games import Place
from web.history.recap import Story
from web.rooms.bot_bets import Temperament, temperament_of
from web.rooms.looks import Look
from web.rooms.room import Room
from web.views.part import Part


class PlayerRow(Struct, frozen=True):
    name: str
    look: Look | None
    chips: int
    profit: int
    is_bot: bool
    # 0 for someone who has no place yet.
    place: int = 0
    rebuys: int = 0
    temperament: Temperament | None = None
    is_host: bool = False
    has_left: bool = False
    is_removed: bool = False
    is_present: bool = False


class PlayersView(Part, frozen=True):
    template = "parts/players.html"

    rows: tuple[PlayerRow, ...]
    dealer_profit: int
    waiting: tuple[tuple[str, Look], ...] = ()
    can_manage: bool = False
    # How many who left have no row of their own, and their profit.
    others: tuple[int, int] | None = None


class LeaderboardView(Part, frozen=True):
    template = "parts/leaderboard.html"

    rows: tuple[PlayerRow, ...]
    is_match: bool


def leaderboard(room: Room, players: PlayersView) -> LeaderboardView:
    """Someone who has a seat in a match, but has not joined it, is not in the race."""
    table = room.table
    in_it = {name.text for name in (table.ranking if table.game.is_match else table.seats.taken)}
    rows = tuple(row for row in players.rows if row.name in in_it and not row.has_left)
    return LeaderboardView(rows, is_match=bool(room.table.rules.match_rounds))


def looks_by_name(room: Room) -> dict[str, Look]:
    return {name.text: room.people.look_of(name) for name in room.people.members}


def of_table(room: Room, most_leavers: int | None = None) -> PlayersView:
    """Profit is net of rebuys, and those who left are counted, so that all sum to zero."""
    table, members = room.table, room.people.members
    removed = [name for name, member in members.items() if member.is_removed]
    shown = {*table.seats.taken, *removed}
    leavers = [table.seats.by_name[name] for name in table.ranking if name not in shown]
    leavers.sort(key=lambda seat: -seat.last_dealt_in)
    shown.update(seat.name for seat in leavers[:most_leavers])
    listed = dict.fromkeys(
        (*filter(shown.__contains__, table.ranking), *table.seats.taken, *removed)
    )
    rest = leavers[len(leavers[:most_leavers]) :]
    return PlayersView(
        rows=tuple(_row(room, name, table.places.get(name, 0)) for name in listed),
        dealer_profit=table.dealer_profit,
        waiting=tuple((name.text, room.people.look_of(name)) for name in room.door.waiting),
        others=(len(rest), sum(seat.bankroll.profit for seat in rest)) if rest else None,
    )


def of_finished_game(places: Sequence[Place], looks: Mapping[str, Look]) -> PlayersView:
    rows = tuple(
        PlayerRow(
            name=each.name,
            look=looks.get(each.name),
            chips=each.chips,
            profit=each.profit,
            is_bot=each.is_bot,
            place=each.place,
            rebuys=each.rebuys,
            has_left=each.has_left,
        )
        for each in places
    )
    return PlayersView(rows, dealer_profit=-sum(row.profit for row in rows))


def of_abandoned_match(
    story: Story, bots: Collection[str], looks: Mapping[str, Look]
) -> PlayersView:
    rows = (
        PlayerRow(name, looks.get(name), story.chips[name], record.profit, is_bot=name in bots)
        for name, record in story.records.items()
    )
    return PlayersView(tuple(sorted(rows, key=lambda row: -row.chips)), story.dealer_profit)


def _row(room: Room, name: Name, place: int) -> PlayerRow:
    member, seat = room.people[name], room.table.seats.by_name.get(name)
    bets_by_temperament = member.is_bot and room.table.rules.match_rounds
    return PlayerRow(
        name=name.text,
        look=member.look,
        chips=seat.bankroll.chips if seat else 0,
        profit=seat.bankroll.profit if seat else 0,
        is_bot=member.is_bot,
        place=place,
        rebuys=seat.rebuys if seat else 0,
        temperament=temperament_of(name) if bets_by_temperament else None,
        is_host=name == room.people.host,
        has_left=name not in room.table.seats,
        is_removed=member.is_removed,
        is_present=name in room.present,
    )
