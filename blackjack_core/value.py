"""The two kinds of immutable value that the game is made of."""

from msgspec import Struct


class Value(Struct, frozen=True, dict=True):
    """Like a frozen dataclass, but made, compared, copied and written as JSON many times faster.

    `msgspec.structs.replace` makes a changed copy, and checks it as `__post_init__` says.
    """


class Spelled:
    """A value that is written as its text alone, such as a card or a name."""

    text: str

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.text!r})"

    def __setattr__(self, field: str, _value: object) -> None:
        raise AttributeError(f"{field} cannot be changed")

    def _fill(self, **fields: object) -> None:
        for field, value in fields.items():
            object.__setattr__(self, field, value)
