"""Who is ahead, and by how much: in the bar, and on the felt while a match takes bets."""

from collections.abc import Mapping

from msgspec.structs import replace

from blackjack_core import MAX_SEATS, Name, Purse, Seat, Seats, Table, Value
from web.rooms.looks import Look
from web.rooms.room import Room
from web.views.part import NOTHING, Part, Parts

NO_RUNNERS: Parts = {f"runner-{row}": NOTHING for row in range(MAX_SEATS)}


class Gap(Value, frozen=True):
    place: int
    # The leader, or for a leader, whoever is closest.
    rival: str
    # Negative for someone who is behind.
    lead: int


class ProgressView(Part, frozen=True):
    round: int
    # A match's length. An open game has none.
    rounds: int | None
    is_level: bool
    # Someone who has a place is told their gap, and anyone else who leads.
    gap: Gap | None
    leaders: tuple[str, ...]
    twist: str


class RunnerView(Part, frozen=True):
    """Each row is a part, so that a bet draws and sends only its own."""

    place: int
    name: str
    look: Look
    # With any bet, so that they say nothing of a secret one.
    chips: int
    places_gained: int
    stake: int
    has_secret_bet: bool
    most_chips: int
    is_me: bool = False


class Order(Value, frozen=True):
    """The places of the leaders and the seated, the best first. There are none if all are level."""

    places: Mapping[Name, int]
    # What the places go by: chips in a match, and otherwise profit.
    scores: Mapping[Name, int]

    @classmethod
    def now(cls, table: Table) -> "Order":
        places, seats = table.places.items(), table.seats
        shown = {name: place for name, place in places if place == 1 or name in seats}
        return cls.of(shown, seats, {}, table.kind.ranks_by_chips)

    @classmethod
    def of(
        cls, places: Mapping[Name, int], seats: Seats, chips: Mapping[Name, int], by_chips: bool
    ) -> "Order":
        """As it was when some players had these `chips`."""

        def score(seat: Seat) -> int:
            now = seat.bankroll.chips
            then = chips.get(seat.name, now)
            return then if by_chips else seat.bankroll.profit - (now - then)

        return cls(places, {name: score(seats.by_name[name]) for name in places})

    def gap_of(self, me: Name | None) -> Gap | None:
        rival = next((name for name in self.places if name != me), None)
        if not (me and rival and me in self.places):
            return None
        return Gap(self.places[me], rival.text, self.scores[me] - self.scores[rival])


class Progress(Value, frozen=True):
    """How a game stands, for everyone alike."""

    # The round that is being played or bet on.
    round: int
    rounds: int | None
    is_level: bool
    order: Order
    # Its twist, and that of the round on the felt.
    twist: str
    twist_on_the_felt: str

    @classmethod
    def of(cls, table: Table, order: Order) -> "Progress":
        is_level = table.kind.ranks_by_chips and not order.places and len(table.occupied) > 1
        twists = table.twist.text, table.round.twist.text if table.round else ""
        return cls(table.round_of_game, table.rules.match_rounds, is_level, order, *twists)


def progress_view(progress: Progress, me: Name | None, is_at_result: bool) -> ProgressView:
    """A result is shown under its own round's number, though the table has gone on to the next."""
    gap, places = progress.order.gap_of(me), progress.order.places
    leaders = () if gap else tuple(name.text for name, place in places.items() if place == 1)
    number = progress.round - 1 if is_at_result else progress.round
    twist = progress.twist_on_the_felt if is_at_result else progress.twist
    return ProgressView(number, progress.rounds, progress.is_level, gap, leaders, twist)


def places_gained(room: Room, name: Name) -> int:
    """Since the last deal. Nobody moves from a level start, or to a level finish."""
    before, now = room.places_at_deal.get(name), room.table.places.get(name)
    return before - now if before and now else 0


def runners(room: Room) -> dict[Name, tuple[str, RunnerView]]:
    """Each player's row with its id, as an onlooker sees it."""
    table, seated, rows = room.table, room.table.seats.taken, {}
    ranked = [(seated[name], place) for name, place in table.ranking.items() if name in seated]
    most = max((seat.bankroll.chips for seat, _place in ranked), default=0)
    for id_, (seat, place) in zip(NO_RUNNERS, ranked, strict=False):
        name, purse = seat.name, table.purse_of(seat, None)
        person = place, name.text, room.people.look_of(name), seat.bankroll.chips
        bet = purse.stake, purse.has_secret_bet
        rows[name] = id_, RunnerView(*person, places_gained(room, name), *bet, most)
    return rows


def as_mine(row: RunnerView, purse: Purse) -> RunnerView:
    return replace(row, stake=purse.stake, has_secret_bet=purse.has_secret_bet, is_me=True)
