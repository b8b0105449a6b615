"""The pace of a twist's payoff, which its frames keep and the result's timer allows for."""

from blackjack_core import Name, SeenRound
from blackjack_core.twists.rivalry import strength

# Each hand is the latest to have turned over for this long, or at a full table for its share.
_HAND_MS, _ALL_BUT_THE_BEST_MS = 700, 2_800
_BEST_HAND_MS = 800
# How long the bets' own result is up, before the twist's chips move.
BETS_PAID_MS = 1_400


def turning_over(round_: SeenRound) -> list[tuple[tuple[Name, ...], int]]:
    """Whose cards turn over at each step, once play is over, and how long the step takes.

    Whole hands go one by one, from the weakest. Single cards go together.
    """
    hidden = {
        name: each for name, each in round_.hidden_from(None).players.items() if each.face_down
    }
    if not hidden:
        return []
    if any(each.player.cards for each in hidden.values()):
        return [(tuple(hidden), _HAND_MS)]
    *others, best = sorted(hidden, key=lambda name: strength(round_.players[name].player))
    steps = [((name,), min(_HAND_MS, _ALL_BUT_THE_BEST_MS // len(others))) for name in others]
    return [*steps, ((best,), _BEST_HAND_MS)]


def payoff_seconds(round_: SeenRound) -> float:
    """A twist that moves no chips gets the same time, since its line must still be read."""
    if not round_.twist:
        return 0
    return (sum(ms for _names, ms in turning_over(round_)) + BETS_PAID_MS) / 1000
