"""Everything that is stored about one table, as an immutable value."""

from enum import Enum
from typing import Any

from msgspec import field
from msgspec.structs import replace
from propcache import cached_property

from blackjack_core import Command, Name, Phase, Seat, Table, Value
from blackjack_core.commands.seating import chips_on_sitting
from web.rooms.chat import Chat
from web.rooms.door import Door
from web.rooms.pauses import Pause
from web.rooms.people import Absence, Member, People, Role
from web.rooms.seasons import Seasons
from web.rooms.shuffles import Shuffles

CLOCK_CHOICES = (15, 30, 60, None)


class Options(Value, frozen=True):
    clock: int | None = 30
    auto_deal: bool = False
    locked: bool = False
    paused: bool = False
    hints: bool = True
    # The table's name, if the host has given it one.
    title: str = ""


class Notice(Enum):
    """What everyone is told, until the next deal."""

    RULES_CHANGED = "rules-changed"
    BETS_HANDED_BACK = "bets-handed-back"
    NEW_GAME = "new-game"


class Deadline(Value, frozen=True):
    """When a running timer rings, and how long it is in all."""

    at: float
    seconds: float


class Room(Value, frozen=True, tag_field="format", tag=3):
    """The tag is stored with it, so that a snapshot of another format is never misread."""

    code: str
    watch_key: str
    table: Table
    people: People
    shuffles: Shuffles
    options: Options = Options()
    door: Door = Door()
    chat: Chat = Chat()
    seasons: Seasons = Seasons()
    pause: Pause = Pause()
    # The players in a match whose page has gone within the last few seconds.
    just_cut_off: tuple[Name, ...] = ()
    notice: Notice | None = None
    # The last round whose result has been on the felt for long enough.
    result_seen: int = 0
    # The last round after which a twist has been announced for long enough.
    twist_seen: int = 0
    # The last round whose secret bets have had the time to be turned over on every screen.
    bets_seen: int = 0
    # The leaders' and the seated players' places before the round on the felt, to show until its
    # last card has been seen.
    places_at_deal: dict[Name, int] = field(default_factory=dict)
    # By the key of the timer: see `timers/`.
    deadlines: dict[str, Deadline] = field(default_factory=dict)
    # Rises with every change.
    version: int = 1

    @cached_property
    def seated(self) -> list[tuple[Seat, Member]]:
        """Each seat that is taken, with the person or bot in it."""
        members = self.people.members
        return [(seat, members[name]) for name, seat in self.table.seats.taken.items()]

    @cached_property
    def bots(self) -> tuple[Name, ...]:
        return tuple([seat.name for seat, member in self.seated if member.is_bot])

    @cached_property
    def seated_browsers(self) -> dict[str, Name]:
        return {member.browser: seat.name for seat, member in self.seated if member.browser}

    @cached_property
    def expected_browsers(self) -> dict[str, Name]:
        """Those whose coming and going is recorded: the seated, and the waiting list."""
        waiting = ((self.people[name].browser, name) for name in self.door.waiting)
        return self.seated_browsers | {browser: name for browser, name in waiting if browser}

    @property
    def is_alone(self) -> bool:
        """One person is seated, with or without bots."""
        return len(self.seated_browsers) == 1

    @cached_property
    def connected(self) -> tuple[Name, ...]:
        """The seated people whose page is showing.

        Votes and seat requests go by this and not by `present`, because one player can make the
        others idle just by betting early and waiting.
        """
        return tuple([seat.name for seat, member in self.seated if member.is_connected])

    @cached_property
    def present(self) -> tuple[Name, ...]:
        """The connected people who are not idle. The table waits only for them."""
        return tuple([seat.name for seat, member in self.seated if member.is_present])

    @cached_property
    def yet_to_bet(self) -> tuple[Name, ...]:
        seats = [seat for seat, member in self.seated if member.is_present and not seat.bet]
        return tuple([seat.name for seat in seats if not seat.is_sitting_out])

    @cached_property
    def stand_in(self) -> Name | None:
        """Who runs the game while the host is idle, long absent or not seated."""
        return self.next_host if self.is_host_gone else None

    @property
    def is_host_gone(self) -> bool:
        host, is_seated = self.people.hosts_member, self.people.host in self.table.seats
        return host.is_idle or host.absence >= Absence.LONG or not is_seated

    @cached_property
    def acting_host(self) -> Name:
        return self.stand_in or self.people.host

    @cached_property
    def deputies(self) -> list[Name]:
        """The guests who are present: those who are playing first, then the longest here."""
        ranks = {
            seat.name: (seat.is_sitting_out, member.present_since)
            for seat, member in self.seated
            if member.is_present
        }
        ranks.pop(self.people.host, None)
        return sorted(ranks, key=ranks.__getitem__)

    @property
    def next_host(self) -> Name | None:
        return next(iter(self.deputies), None)

    @property
    def due_at(self) -> float | None:
        """When the room next changes with nobody asking."""
        return min((deadline.at for deadline in self.deadlines.values()), default=None)

    def role_of(self, browser: str) -> Role:
        if browser == self.people.hosts_member.browser:
            return Role.HOST
        if browser not in self.seated_browsers:
            return Role.WAITING if self.seated_or_waiting(browser) else Role.WATCHER
        is_standing_in = self.stand_in and self.seated_browsers[browser] == self.stand_in
        return Role.STAND_IN if is_standing_in else Role.PLAYER

    def seated_or_waiting(self, browser: str) -> Name | None:
        name = self.people.names_by_browser.get(browser)
        return name if name in self.table.seats or name in self.door.waiting else None

    def chips_of(self, name: Name) -> int | None:
        """What they have, or would sit down with. None for someone who has never had a seat."""
        return chips_on_sitting(self.table, name) if name in self.table.seats.by_name else None

    @property
    def gives_hints(self) -> bool:
        """In the round being played or bet on. The odds do not hold in a twist."""
        return self.options.hints and not self.table.twist

    @cached_property
    def shows_result(self) -> bool:
        """Whether the last round is still on the felt, for those who have not gone on to bet."""
        table = self.table
        is_between_rounds = table.phase is Phase.BETTING and table.round is not None
        return is_between_rounds and not self.notice and self.result_seen < table.rounds_played

    @property
    def announces_twist(self) -> bool:
        """Whether a twist follows the result on the felt, for those who have not gone on to bet."""
        table = self.table
        return bool(table.twist) and not table.is_in_play and self.twist_seen < table.rounds_played

    def past_the_result(self, name: Name) -> "Room":
        return self.with_member(name, result_seen=self.table.rounds_played)

    def past_the_twist(self, name: Name) -> "Room":
        """Past the result, and past any announcement that follows it."""
        room = self.past_the_result(name)
        if not self.announces_twist:
            return room
        return room.with_member(name, twist_seen=self.table.rounds_played)

    def apply(self, command: Command) -> "Room":
        return replace(self, table=self.table.apply(command))

    def with_member(self, name: Name, **changes: Any) -> "Room":
        return replace(self, people=self.people.with_member(name, **changes))

    def with_host(self, name: Name) -> "Room":
        return replace(self, people=self.people.with_host(name))

    def with_options(self, **changes: Any) -> "Room":
        return replace(self, options=replace(self.options, **changes))

    def paused(self, pause: Pause) -> "Room":
        return replace(self.with_options(paused=True), pause=pause, just_cut_off=())

    def unpaused(self) -> "Room":
        return replace(self.with_options(paused=False), pause=Pause(), just_cut_off=())

    def with_door(self, door: Door) -> "Room":
        return replace(self, door=door)

    def with_notice(self, notice: Notice | None) -> "Room":
        return replace(self, notice=notice)
