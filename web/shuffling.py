"""Where the engine's shoes get their order."""

import random

from blackjack_core import Shoe


def fair_shoe(decks: int) -> Shoe:
    return Shoe.of(decks).shuffled(random.SystemRandom().shuffle)
