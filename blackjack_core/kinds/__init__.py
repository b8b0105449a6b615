"""The kinds of game. A table asks its kind whatever differs between an open game and a match."""

from blackjack_core.kinds.kind import GameKind
from blackjack_core.kinds.match import Lobby, Match, RunningMatch
from blackjack_core.kinds.open_game import OpenGame

__all__ = ["GameKind", "Lobby", "Match", "OpenGame", "RunningMatch"]
