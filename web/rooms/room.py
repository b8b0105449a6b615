"""Everything that is stored about one table, as an immutable value."""

from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum
from functools import cached_property
from typing import Any

from blackjack_core import Command, Name, Phase, Status, Table
from web.rooms.round_log import Cutting, RoundLog

CLOCK_CHOICES = (15, 30, 60, None)

_NOTES_KEPT = 10


class Role(IntEnum):
    """Each may do all that those before it may."""

    WATCHER = 0
    PLAYER = 1
    STAND_IN = 2
    HOST = 3


@dataclass(frozen=True)
class Member:
    """The person behind a name."""

    browser: str | None
    away_since: float | None = None
    last_bet: int | None = None
    # Counts changes of browser, so that a link to move the seat works only once.
    handovers: int = 0
    is_bot: bool = False


@dataclass(frozen=True)
class Options:
    clock: int | None = 30
    auto_deal: bool = False
    locked: bool = False
    paused: bool = False
    hints: bool = True


@dataclass(frozen=True)
class Claim:
    """A browser's request for a seat. Both screens show the number, to tell rival claims apart."""

    number: int
    name: Name
    browser: str
    expires: float


class Reaction(Enum):
    NICE = "nice"
    OUCH = "ouch"
    LUCK = "luck"
    THANKS = "thanks"


@dataclass(frozen=True)
class ChatLine:
    number: int
    name: Name
    text: str = ""
    reaction: Reaction | None = None


class Notice(Enum):
    """What everyone is told, until the next deal."""

    RULES_CHANGED = "rules-changed"
    BETS_HANDED_BACK = "bets-handed-back"
    NEW_GAME = "new-game"


class Note(Enum):
    """Why one browser has no seat, until it next asks for one."""

    REMOVED = "removed"
    SEAT_MOVED = "seat-moved"
    CLAIM_REFUSED = "claim-refused"


@dataclass(frozen=True)
class Room:
    code: str
    table: Table
    members: dict[Name, Member] = field(default_factory=dict)
    host: Name | None = None
    stand_in: Name | None = None
    options: Options = Options()
    # The version guards storage and rises with every change. The decision guards moves, and
    # rises only when the table asks a new question: a friend's bet or chat never voids my move.
    version: int = 0
    decision: int = 0
    rounds_dealt: int = 0
    deadline: float | None = None
    claims: tuple[Claim, ...] = ()
    chat: tuple[ChatLine, ...] = ()
    notice: Notice | None = None
    notes: tuple[tuple[str, Note], ...] = ()
    # The next round's shuffle, and the log of the round on the felt.
    cutting: Cutting = field(default_factory=Cutting)
    log: RoundLog | None = None
    # Where the standings start: a new game keeps the history, and counts afresh.
    first_round: int = 1
    bots_due: float | None = None
    # Browsers waiting for a bot to give up its seat when the round ends.
    queue: tuple[tuple[str, Name], ...] = ()

    def apply(self, command: Command) -> "Room":
        before, table, log = self.table.round, self.table.apply(command), self.log
        if log and before and table.round and not before.is_over and table.round != before:
            log = log.after(command, before, table.round)
        return replace(self, table=table, log=log)

    @property
    def rounds_settled(self) -> int:
        return self.rounds_dealt - (self.table.phase is not Phase.BETTING)

    @cached_property
    def bots(self) -> tuple[Name, ...]:
        return tuple(name for name in self.table.seats.taken if self.members[name].is_bot)

    def with_member(self, name: Name, **changes: Any) -> "Room":
        member = replace(self.members.get(name, Member(None)), **changes)
        return replace(self, members={**self.members, name: member})

    def with_note(self, browser: str | None, note: Note | None) -> "Room":
        others = [each for each in self.notes if each[0] != browser]
        notes = [*others, (browser, note)] if browser and note else others
        return replace(self, notes=tuple(notes[-_NOTES_KEPT:]))

    def with_options(self, **changes: Any) -> "Room":
        return replace(self, options=replace(self.options, **changes))

    @cached_property
    def names_by_browser(self) -> dict[str, Name]:
        """Those who left included, since their names stay theirs."""
        return {member.browser: name for name, member in self.members.items() if member.browser}

    @cached_property
    def seated_browsers(self) -> dict[str, Name]:
        seats = self.table.seats
        return {browser: name for browser, name in self.names_by_browser.items() if name in seats}

    @cached_property
    def present(self) -> tuple[Name, ...]:
        people = self.seated_browsers.values()
        return tuple(name for name in people if self.members[name].away_since is None)

    @cached_property
    def yet_to_bet(self) -> tuple[Name, ...]:
        seats = (self.table.seats[name] for name in self.present)
        return tuple(seat.name for seat in seats if seat.status is Status.PLAYING and not seat.bet)

    def role_of(self, browser: str) -> Role:
        name = self.seated_browsers.get(browser)
        if name is None:
            return Role.WATCHER
        if name == self.host:
            return Role.HOST
        return Role.STAND_IN if name == self.stand_in else Role.PLAYER
