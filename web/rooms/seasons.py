"""Which of a table's games count in which season. `web/history/season.py` adds them up."""

from bisect import bisect_right

from blackjack_core import Value


class Seasons(Value, frozen=True):
    # The number of each season's first game.
    first_games: tuple[int, ...] = (1,)
    # The games that the host has struck. They are kept, and count for nothing.
    struck: frozenset[int] = frozenset()

    @property
    def current(self) -> int:
        return len(self.first_games)

    def of_game(self, game: int) -> int:
        return bisect_right(self.first_games, game)
