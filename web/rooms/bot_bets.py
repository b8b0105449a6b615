"""What a bot bets. It goes by everyone's chips alone: never by a card, or by a secret bet."""

import math
from enum import Enum
from random import Random

from blackjack_core import Name, Table


class Temperament(Enum):
    """A bot's usual share of its chips, how hard it chases the leader, and how often it lies."""

    CAREFUL = 0.02, 1.0, 0.0
    STEADY = 0.05, 1.5, 0.25
    BOLD = 0.12, 2.5, 0.6

    def __init__(self, usual_share: float, daring: float, slyness: float) -> None:
        self.usual_share = usual_share
        self.daring = daring
        self.slyness = slyness


BOTS = {
    Name("Robo"): Temperament.STEADY,
    Name("Pixel"): Temperament.CAREFUL,
    Name("Bolt"): Temperament.BOLD,
    Name("Gizmo"): Temperament.STEADY,
    Name("Widget"): Temperament.CAREFUL,
    Name("Byte"): Temperament.BOLD,
    Name("Sprocket"): Temperament.STEADY,
    Name("Dot"): Temperament.CAREFUL,
    Name("Turbo"): Temperament.BOLD,
    Name("Cog"): Temperament.STEADY,
    Name("Zap"): Temperament.BOLD,
}


def temperament_of(name: Name) -> Temperament:
    return BOTS.get(name, Temperament.STEADY)


def bet_of(table: Table, name: Name, random: Random) -> int:
    """The minimum in an open game, which has no finish to aim for."""
    valid, length = table.bets_open_to(name), table.rules.match_rounds
    if length is None:
        return valid[0]
    chips = table.seats.chips_in_play
    mine, temperament = chips.pop(name), temperament_of(name)
    behind, rounds_left = max(chips.values(), default=mine) - mine, length - table.round_of_game + 1
    usual = mine * temperament.usual_share * random.uniform(0.6, 1.4)
    if behind >= 0:
        # The gap is shared among the rounds that are left. In the last, a win must close it.
        wanted = max(usual, (behind + valid[0]) * temperament.daring / rounds_left)
        return min(math.ceil(wanted / valid[0]) * valid[0], valid[-1])
    # A leader risks less of its lead as the end comes nearer.
    wanted = min(usual, -behind * rounds_left / 2)
    return min(max(math.floor(wanted / valid[0]), 1) * valid[0], valid[-1])
