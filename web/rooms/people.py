"""The people behind a table's names, and which of them is the host."""

from collections.abc import Iterable
from enum import IntEnum
from typing import Any

from msgspec import field
from msgspec.structs import replace
from propcache import cached_property

from blackjack_core import Name, SideBet, Value
from web.rooms.learning import Learning
from web.rooms.looks import Look, first_look

_NO_HELP = Learning()


class Role(IntEnum):
    """What a browser may do at a table. Each role may do all that those before it may."""

    WATCHER = 0
    WAITING = 1
    PLAYER = 2
    STAND_IN = 3
    HOST = 4


class Absence(IntEnum):
    """How long someone's page has been closed, hidden or cut off."""

    NONE = 0
    BRIEF = 1
    # Only a host's absence is timed further: first for a stand-in, then for a vote.
    LONG = 2
    LOST = 3


class Member(Value, frozen=True, omit_defaults=True):
    """The person or bot behind a name."""

    browser: str | None = None
    is_bot: bool = False
    absence: Absence = Absence.NONE
    # They kept the table waiting, and have not touched their page since.
    is_idle: bool = False
    # The seconds that they get for a decision, if they are idle because their own time ran out.
    short_clock: int | None = None
    # The host removed them, and has not let them back.
    is_removed: bool = False
    last_bet: int | None = None
    # The last round from whose result they have gone on to bet.
    result_seen: int = 0
    # The last round after which they have gone on from a twist's announcement too.
    twist_seen: int = 0
    # The id of the latest decision that they have been slow over, and so can be skipped on.
    slow_decision: int = 0
    # Everyone who has been in a round with them, while both had their page showing.
    played_with: frozenset[Name] = frozenset()
    # The next three are versions of the room. Setting the clock back would disorder times.
    present_since: int = 0
    # When this browser was given the name. A link that moves the seat quotes it, to work once.
    browser_since: int = 0
    reads_chat_from: int = 0
    look: Look | None = None
    last_side_bets: dict[SideBet, int] = field(default_factory=dict)
    learning: Learning = _NO_HELP

    @cached_property
    def is_away(self) -> bool:
        return self.is_idle or self.absence is not Absence.NONE

    @cached_property
    def is_connected(self) -> bool:
        """A person, and not a bot, whose page is showing."""
        return bool(self.browser) and self.absence is Absence.NONE

    @cached_property
    def is_present(self) -> bool:
        return self.is_connected and not self.is_idle


class People(Value, frozen=True):
    """Everyone who has sat here or waited to. The last host to leave is still the host."""

    members: dict[Name, Member]
    host: Name
    # The role changed hands since the last deal, so its new holder is being told.
    is_host_new: bool = False

    def __getitem__(self, name: Name) -> Member:
        return self.members[name]

    @cached_property
    def hosts_member(self) -> Member:
        return self.members[self.host]

    @cached_property
    def names_by_browser(self) -> dict[str, Name]:
        return {member.browser: name for name, member in self.members.items() if member.browser}

    def look_of(self, name: Name) -> Look:
        look = self.members[name].look
        assert look  # See `with_looks_given`.
        return look

    def is_removed(self, browser: str) -> bool:
        name = self.names_by_browser.get(browser)
        return name is not None and self[name].is_removed

    def belongs(self, browser: str) -> bool:
        """Whether this is one of the table's own people, seated or not."""
        return browser in self.names_by_browser and not self.is_removed(browser)

    def with_member(self, name: Name, **changes: Any) -> "People":
        member = replace(self.members.get(name) or Member(), **changes)
        people = replace(self, members={**self.members, name: member})
        return people if member.look else people.with_looks_given()

    def with_looks_given(self) -> "People":
        """To whoever has none: a newcomer, or someone stored before there were any."""
        members = dict(self.members)
        for name, member in self.members.items():
            if member.look is None:
                taken = [each.look for each in members.values() if each.look]
                members[name] = replace(member, look=first_look(name, member.is_bot, taken))
        return replace(self, members=members)

    def without(self, name: Name) -> "People":
        members = {other: member for other, member in self.members.items() if other != name}
        return replace(self, members=members)

    def having_played(self, together: frozenset[Name]) -> "People":
        people = self
        for name in together:
            if new := together - self[name].played_with - {name}:
                people = people.with_member(name, played_with=self[name].played_with | new)
        return people

    def with_own_look(self, name: Name, beside: Iterable[Name]) -> "People":
        """Someone who sits down gets a new look, if one of these has taken theirs meanwhile."""
        taken = [self.look_of(other) for other in beside if other != name]
        if self.look_of(name) not in taken:
            return self
        return self.with_member(name, look=first_look(name, self[name].is_bot, taken))

    def with_host(self, name: Name) -> "People":
        return self if name == self.host else replace(self, host=name, is_host_new=True)
