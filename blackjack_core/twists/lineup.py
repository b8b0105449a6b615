"""Which twist comes next at a table."""

from collections.abc import Mapping

from msgspec.structs import replace

from blackjack_core.names import Name
from blackjack_core.twists import NO_TWIST, TWISTS, Twist
from blackjack_core.value import Value

EVERY_NTH_ROUND = 3
# When all have been played, this many of the latest wait, so that a short match repeats none.
_RESTING = 3


class Lineup(Value, frozen=True, omit_defaults=True):
    # A random order, which came with the last deal. With none, no twist is announced.
    order: tuple[Twist, ...] = ()
    # The twist of the round that is being bet on.
    announced: Twist = NO_TWIST
    # Those that may not come again until all the others have.
    played: tuple[Twist, ...] = ()
    latest: tuple[Twist, ...] = ()

    def announcing(self, chips: Mapping[Name, int]) -> "Lineup":
        """If the only twist that is left does not suit, another comes again, and that one waits."""
        suitable = (twist for twist in self.order if twist.suits(chips))
        twist = min(
            suitable, key=lambda it: (it in self.played, it in self.latest), default=NO_TWIST
        )
        return replace(self, announced=twist)

    def after_deal(self, twist: Twist, order: tuple[Twist, ...]) -> "Lineup":
        if not twist:
            return replace(self, order=order, announced=NO_TWIST)
        played, latest = tuple(dict.fromkeys((*self.played, twist))), (*self.latest, twist)
        if len(played) == len(TWISTS):
            played = ()
        return Lineup(order, played=played, latest=latest[-_RESTING:])
