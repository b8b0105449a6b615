"""A table's shuffles. Only a commitment may leave the server before its round is over."""

from random import Random

from blackjack_core import Card, Name, Shuffle, Value


class RoundShuffle(Value, frozen=True):
    """One round's shuffle, and who cut it or is asked to."""

    shuffle: Shuffle
    cutter: Name | None = None
    is_by_host: bool = False


class Revealed(Value, frozen=True):
    """A finished round's shuffle, with what it takes to check it."""

    round: int
    round_of_game: int
    decks: int
    shuffle: RoundShuffle
    dealt: tuple[Card, ...]
    discards: tuple[Card, ...] = ()


class Shuffles(Value, frozen=True):
    """`cuts.next_shuffle` says which secret the next round uses."""

    upcoming: RoundShuffle
    # The secret for a guest who arrives after the host has cut: the host could know that order.
    spare_secret: str
    on_the_felt: RoundShuffle | None = None
    # The round before the one on the felt.
    previous: Revealed | None = None

    @classmethod
    def fresh(cls, random: Random) -> "Shuffles":
        secret, spare_secret = (random.randbytes(32).hex() for _ in range(2))
        return cls(RoundShuffle(Shuffle(secret)), spare_secret)
