"""What is known about a pause, besides that there is one."""

from blackjack_core import Name, Value


class Pause(Value, frozen=True):
    # Everyone who was connected, if the match paused itself because most of them were cut off.
    awaited: tuple[Name, ...] = ()
    # The host's pause has lasted so long that they may have walked off.
    is_long: bool = False

    @property
    def anyone_resumes(self) -> bool:
        return self.is_long or bool(self.awaited)
