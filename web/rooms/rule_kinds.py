"""The kinds of house rule, and how each is read from a form, put in one, and published."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from operator import attrgetter
from typing import Any, ClassVar

from blackjack_core import Reason, Refusal, Rules, read_amount
from blackjack_core.bets import require_whole_steps
from web.rooms.fields import Fields, choose


@dataclass(frozen=True, kw_only=True)
class HouseRule:
    """One value of `Rules`. This plain kind has no control on the form."""

    control: ClassVar[str] = ""

    # The value's place in `Rules`, such as "dealer.hits_soft_17".
    path: str
    # Its name in a round's file.
    key: str
    # Its name on the form and the command line, and its label there.
    field: str = ""
    label: str = ""
    # Small print under its control.
    note: str = ""
    # The `blackjack` commands that take it as an option, and its name there if that differs.
    commands: tuple[str, ...] = ()
    flag: str = ""
    # The refusals of a whole set of rules that changing this one can mend.
    mends: tuple[Reason, ...] = ()
    # What the felt says of it, if anything.
    in_brief: Callable[[Rules], str | None] = lambda rules: None

    @property
    def fields(self) -> tuple[str, ...]:
        return (self.field,)

    def of(self, rules: Rules) -> Any:
        return attrgetter(self.path)(rules)

    def read(self, fields: Fields, current: Rules) -> Any:
        return self.of(current)

    def as_fields(self, value: Any) -> dict[str, str]:
        return {}

    def publish(self, value: Any) -> object:
        return value.value if isinstance(value, Enum) else value


@dataclass(frozen=True, kw_only=True)
class Pick(HouseRule):
    control = "pick"

    # Each value that may be picked, and its words if it needs any.
    options: Mapping[Any, str | None]

    def read(self, fields: Fields, current: Rules) -> Any:
        if self.field not in fields:
            return self.of(current)
        return choose(fields[self.field], {self.text(value): value for value in self.options})

    def as_fields(self, value: Any) -> dict[str, str]:
        return {self.field: self.text(value)}

    def text(self, value: Any) -> str:
        return "none" if value is None else str(self.publish(value))


@dataclass(frozen=True, kw_only=True)
class Amount(HouseRule):
    control = "amount"

    # What an empty field means, if it may be empty.
    if_empty: str = ""

    def read(self, fields: Fields, current: Rules) -> Any:
        if self.field not in fields:
            return self.of(current)
        if self.if_empty and not fields[self.field].strip():
            return None
        try:
            chips = read_amount(fields[self.field])
            require_whole_steps(chips, current.stakes.step)
        except Refusal as refusal:
            raise Refusal(refusal.reason, **refusal.details, field=self.field) from None
        return chips

    def as_fields(self, value: int | None) -> dict[str, str]:
        return {self.field: "" if value is None else f"{value:,}"}


@dataclass(frozen=True, kw_only=True)
class Switch(HouseRule):
    control = "switch"

    # A rule that usually holds has a switch to turn it off, so a form that omits it is as usual.
    when_on: bool = True

    def read(self, fields: Fields, current: Rules) -> bool:
        return (self.field in fields) == self.when_on

    def as_fields(self, value: bool) -> dict[str, str]:
        return {self.field: "on"} if value == self.when_on else {}


@dataclass(frozen=True, kw_only=True)
class Switches(HouseRule):
    """A set of an enum's members, with a switch for each that is named after its value."""

    control = "switches"

    members: tuple[Enum, ...]
    words: Callable[[Any], str]
    # The fields that the page unticks when the first of these is ticked. They can be ticked again.
    first_unticks: tuple[str, ...] = ()

    @property
    def fields(self) -> tuple[str, ...]:
        return tuple(member.value for member in self.members)

    def read(self, fields: Fields, current: Rules) -> frozenset[Enum]:
        return frozenset(member for member in self.members if member.value in fields)

    def as_fields(self, value: frozenset[Enum]) -> dict[str, str]:
        return {member.value: "on" for member in value}

    def publish(self, value: frozenset[Enum]) -> list[str]:
        return [member.value for member in type(self.members[0]) if member in value]
