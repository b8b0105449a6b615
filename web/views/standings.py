"""Everyone's place, chips and profit, in the menu, beside the felt, on the TV and on the recap."""

from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import asdict

from blackjack_core import Bankroll, Name, Seat, Seats, Status, Table, Value
from blackjack_core.game import standing_of
from web.history.games import Place
from web.history.recap import Story
from web.rooms.bot_bets import Temperament, temperament_of
from web.rooms.looks import Look
from web.rooms.people import People
from web.rooms.room import Room
from web.views.frame import SEAT_IDS
from web.views.part import Part

Looks = Mapping[Name, Look]


class PlayerRow(Place, frozen=True):
    """A place, with what a list of players says about the person."""

    look: Look | None
    temperament: Temperament | None = None
    is_host: bool = False
    is_removed: bool = False
    is_present: bool = False


class PlayersView(Part, frozen=True):
    rows: tuple[PlayerRow, ...]
    dealer_profit: int
    waiting: tuple[tuple[str, Look], ...] = ()
    can_manage: bool = False
    # How many who left have no row of their own, and their profit.
    others: tuple[int, int] | None = None


class LeaderboardView(Part, frozen=True):
    rows: tuple[PlayerRow, ...]
    is_match: bool


class StandingsView(Part, frozen=True):
    """Beside a desktop's felt. A row is a place, a name, a look, a score and a seat's id."""

    rows: tuple[tuple[int, str, Look | None, int, str], ...]
    # An open game goes by profit, once anyone has won or lost. Otherwise the score is chips.
    is_by_profit: bool


class Company(Value, frozen=True):
    """All that a table's list of players is made from."""

    seats: Seats
    people: People
    ranking: tuple[Name, ...]
    places: Mapping[Name, int]
    waiting: tuple[Name, ...]
    bots_have_temperaments: bool

    @classmethod
    def of(cls, room: Room) -> "Company":
        table = room.table
        ranked = tuple(table.ranking), table.places
        return cls(table.seats, room.people, *ranked, room.door.waiting, table.kind.ranks_by_chips)


def looks_of(people: People) -> Looks:
    return {name: member.look for name, member in people.members.items() if member.look}


def looks_by_name(room: Room) -> dict[str, Look]:
    return {name.text: look for name, look in looks_of(room.people).items()}


def players_view(company: Company, most_leavers: int | None = None) -> PlayersView:
    """Profit is net of rebuys, and those who left are counted, so that all sum to zero."""
    seats, people = company.seats, company.people
    removed = [name for name, member in people.members.items() if member.is_removed]
    shown = {*seats.taken, *removed}
    leavers = [seats.by_name[name] for name in company.ranking if name not in shown]
    leavers.sort(key=lambda seat: -seat.last_dealt_in)
    shown.update(seat.name for seat in leavers[:most_leavers])
    listed = dict.fromkeys((*filter(shown.__contains__, company.ranking), *seats.taken, *removed))
    rest = leavers[len(leavers[:most_leavers]) :]
    return PlayersView(
        rows=tuple(_row(company, name) for name in listed),
        dealer_profit=-sum(seat.bankroll.profit for seat in seats),
        waiting=tuple((name.text, people.look_of(name)) for name in company.waiting),
        others=(len(rest), sum(seat.bankroll.profit for seat in rest)) if rest else None,
    )


def leaderboard(table: Table, players: PlayersView) -> LeaderboardView:
    """Someone who has a seat in a match, but has not joined it, is not in the race."""
    is_race = table.kind.ranks_by_chips and table.has_started
    in_it = {name.text for name in (table.ranking if is_race else table.seats.taken)}
    rows = tuple(row for row in players.rows if row.name in in_it and not row.has_left)
    return LeaderboardView(rows, table.kind.ranks_by_chips)


def standings_view(players: PlayersView, seated: Sequence[str], is_match: bool) -> StandingsView:
    """Its chips include stakes. So they change only when a bet is paid, and tell nothing before."""
    seat_ids = dict(zip(seated, SEAT_IDS, strict=False))
    here = [row for row in players.rows if row.name in seat_ids]
    by_profit = not is_match and any(row.profit for row in here)
    rows = tuple(
        (row.place, row.name, row.look, row.profit if by_profit else row.chips, seat_ids[row.name])
        for row in here
    )
    return StandingsView(rows, by_profit)


def of_finished_game(places: Sequence[Place], looks: Mapping[str, Look]) -> PlayersView:
    rows = tuple(PlayerRow(**asdict(each), look=looks.get(each.name)) for each in places)
    return PlayersView(rows, dealer_profit=-sum(row.profit for row in rows))


def of_abandoned_match(
    story: Story, bots: Collection[str], looks: Mapping[str, Look]
) -> PlayersView:
    places = (
        Place(name, 0, story.chips[name], each.profit, 0, has_left=False, is_bot=name in bots)
        for name, each in story.records.items()
    )
    return of_finished_game(sorted(places, key=lambda each: -each.chips), looks)


def _row(company: Company, name: Name) -> PlayerRow:
    member = company.people[name]
    seat = company.seats.by_name.get(name) or Seat(name, Bankroll(), status=Status.LEFT)
    has_temperament = member.is_bot and company.bots_have_temperaments
    return PlayerRow.of(
        standing_of(seat, company.places.get(name, 0)),
        member,
        look=member.look,
        temperament=temperament_of(name) if has_temperament else None,
        is_host=name == company.people.host,
        is_removed=member.is_removed,
        is_present=member.is_present and not seat.has_left,
    )
