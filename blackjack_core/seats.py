"""Who is at the table, and their chips."""

from collections.abc import Callable, Iterator
from enum import Enum
from operator import attrgetter

from msgspec.structs import replace
from propcache import cached_property

from blackjack_core.bets import Bet
from blackjack_core.names import Name
from blackjack_core.records import Record
from blackjack_core.refusals import Reason, Refusal, require
from blackjack_core.rules import SEAT_COUNTS
from blackjack_core.side_bets import SideWager
from blackjack_core.value import Value

MAX_SEATS = max(SEAT_COUNTS)
_NO_ROUNDS = Record()


class Bankroll(Value, frozen=True):
    """All that a player owns, chips at stake included: only a settlement or a buy-in moves it."""

    chips: int = 0
    # All the chips bought, less any that were handed back on coming late to a match.
    bought_in: int = 0

    def __post_init__(self) -> None:
        if self.chips < 0:
            raise ValueError("a bankroll cannot be overdrawn")

    def buy_in(self, chips: int) -> "Bankroll":
        return Bankroll(self.chips + chips, self.bought_in + chips)

    def brought_to(self, chips: int) -> "Bankroll":
        """The difference is bought or handed back, so the profit stays as it is."""
        return self.buy_in(chips - self.chips)

    def settle(self, profit: int) -> "Bankroll":
        return Bankroll(self.chips + profit, self.bought_in)

    @property
    def profit(self) -> int:
        return self.chips - self.bought_in


class Purse(Value, frozen=True):
    """The chips in front of a player, and those that they have at stake apart from side bets."""

    chips: int
    stake: int
    has_secret_bet: bool = False


class Status(Enum):
    PLAYING = "playing"
    SITTING_OUT = "sitting-out"
    LEFT = "left"


class Seat(Value, frozen=True, omit_defaults=True):
    name: Name
    bankroll: Bankroll
    bet: Bet | None = None
    status: Status = Status.PLAYING
    # The number of the last round that they were dealt into, in this game or an earlier one.
    last_dealt_in: int = 0
    record: Record = _NO_ROUNDS
    rebuys: int = 0
    # The number of the last round of a match for which they were brought up to the minimum.
    topped_up_for: int = 0
    side_wagers: tuple[SideWager, ...] = ()

    def __post_init__(self) -> None:
        if self.side_wagers and not self.bet:
            raise ValueError("a side bet needs a main bet")

    def without_bets(self) -> "Seat":
        return replace(self, bet=None, side_wagers=())

    @cached_property
    def side_stake(self) -> int:
        return sum(wager.bet.amount for wager in self.side_wagers)

    @property
    def has_left(self) -> bool:
        return self.status is Status.LEFT

    @property
    def is_sitting_out(self) -> bool:
        return self.status is Status.SITTING_OUT


class Seats(Value, frozen=True):
    """Everyone who ever sat here, in seat order. Those who left keep their name and chips."""

    everyone: tuple[Seat, ...] = ()

    def __post_init__(self) -> None:
        require(len(self.by_name) == len(self.everyone), Reason.NAME_TAKEN)
        require(len(self.taken) <= MAX_SEATS, Reason.TABLE_FULL)

    def __iter__(self) -> Iterator[Seat]:
        return iter(self.everyone)

    def __contains__(self, name: object) -> bool:
        return name in self.taken

    def __getitem__(self, name: Name) -> Seat:
        if seat := self.taken.get(name):
            return seat
        raise Refusal(Reason.NOT_SEATED)

    @cached_property
    def by_name(self) -> dict[Name, Seat]:
        return {seat.name: seat for seat in self.everyone}

    @cached_property
    def taken(self) -> dict[Name, Seat]:
        return {seat.name: seat for seat in self.everyone if not seat.has_left}

    @cached_property
    def playing(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.taken.values() if not seat.is_sitting_out)

    @property
    def chips_in_play(self) -> dict[Name, int]:
        return {seat.name: seat.bankroll.chips for seat in self.playing}

    @cached_property
    def richest_first(self) -> list[Seat]:
        """Those who are playing. Equal chips keep the order of their seats."""
        return sorted(self.playing, key=attrgetter("bankroll.chips"), reverse=True)

    @cached_property
    def bets(self) -> dict[Name, Bet]:
        return {seat.name: seat.bet for seat in self.everyone if seat.bet}

    def put(self, *seats: Seat) -> "Seats":
        return Seats(tuple({**self.by_name, **{seat.name: seat for seat in seats}}.values()))

    def without(self, name: Name) -> "Seats":
        return Seats(tuple(seat for seat in self.everyone if seat.name != name))

    def map(self, change: Callable[[Seat], Seat]) -> "Seats":
        return Seats(tuple(map(change, self.everyone)))
