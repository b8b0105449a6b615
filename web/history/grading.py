"""Grades a finished round: how each decision compared with the best one."""

from functools import cache

from msgspec import Struct

from blackjack_core import MakeMove, Rules, Shoe, Skip, read_cards
from blackjack_core.odds import odds_at, whole_game_value
from web.history.replay import replay, rules_of
from web.history.round_file import RoundFile

_TIE = 1e-9


class Grade(Struct):
    """In chips: what best play could expect before the deal, and what mistakes took off that."""

    expected: float
    cost: float = 0.0
    decisions: int = 0
    best_moves: int = 0


def grade(file: RoundFile) -> dict[str, Grade]:
    """A skip is graded as the move that it made. Leaving is not graded."""
    rules = rules_of(file)
    edge = _edge(Rules(rules.decks, rules.dealer, rules.moves, rules.natural_pays))
    grades = {player.name: Grade(edge * player.bet) for player in file.players}
    shoe = Shoe.of(rules.decks).stacked(read_cards(file.dealt))
    for table, command in replay(file, shoe).steps:
        if isinstance(command, MakeMove | Skip):
            player, decision = (
                table.round_in_play.by_name[command.name],
                table.decisions[command.name],
            )
            move = command.move if isinstance(command, MakeMove) else decision.default
            cost = odds_at(table, player.name).cost_of(move)
            _add_decision(grades[player.name.text], cost, player.bet.amount)
    return grades


# The value of a whole game, which takes a second to work out and does not depend on the stakes.
_edge = cache(whole_game_value)


def _add_decision(so_far: Grade, cost: float, bet: int) -> None:
    so_far.decisions += 1
    so_far.cost += cost * bet
    if cost < _TIE:
        so_far.best_moves += 1
