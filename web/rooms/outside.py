"""What a room cannot work out by itself. It is passed in, so that rooms stay pure."""

from collections.abc import Callable
from random import Random

from blackjack_core import Move, SeenRound, Shoe, Shuffle, Value

Shuffler = Callable[[Shoe, Shuffle], Shoe]


class Outside(Value, frozen=True):
    random: Random
    shuffle: Shuffler
    # A bot's move. It may pause to think, so only a timer asks for it.
    best_move: Callable[[SeenRound], Move]
