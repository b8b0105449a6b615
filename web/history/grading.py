"""Grades a finished round: how each decision compared with the chart's move."""

import logging

import msgspec

from blackjack_core import Move, Player, Rules, SeenRound, read_cards
from blackjack_core.odds import chart_move_in, side_bet_value, verdict_in, whole_game_value
from blackjack_core.review import moves_between
from web.history.games import Grade, Mistake
from web.history.replay import replay, shoe_of
from web.history.round_file import RoundFile

log = logging.getLogger(__name__)


def prepare(rules: Rules) -> None:
    """Loads this module and does the one long sum, which the process then remembers."""
    whole_game_value(rules)


def grade_files(files: dict[int, str]) -> dict[int, dict[str, Grade]]:
    graded: dict[int, dict[str, Grade]] = {number: {} for number in files}
    for number, text in files.items():
        try:
            graded[number] = grade(msgspec.json.decode(text, type=RoundFile))
        except Exception as error:  # A damaged record must not block the rest.
            log.error("a round %s cannot be graded (%r)", number, error)
    return graded


def grade(file: RoundFile) -> dict[str, Grade]:
    """A skip is graded as the move that it made. Leaving is not graded, and nor is a twist."""
    if file.twist:
        return {}
    stages = replay(file, shoe_of(file).stacked(read_cards(file.dealt)))
    grades = {each.name: Grade(_expected(stages[0].rules, each)) for each in stages[0].players}
    for before, made in moves_between(stages):
        grades[made.player].decisions += 1
        # Most moves are the chart's, which is right whatever the exact odds say.
        if made.move is not chart_move_in(before):
            grades[made.player].mistakes += _mistakes(file.round, before, made.move)
    return {name.text: each for name, each in grades.items()}


def _mistakes(round_: int, before: SeenRound, made: Move) -> list[Mistake]:
    verdict, decision = verdict_in(before, made), before.open_decision
    if verdict.is_right:
        return []
    player = before.players[decision.player].player
    cards, up = " ".join(map(str, player.hand_in_turn.cards)), str(before.up_card)
    cost, moves = verdict.cost * player.bet.amount, " ".join(move.value for move in decision.moves)
    return [Mistake(round_, cards, up, made, verdict.chart, cost, moves, verdict.finer)]


def _expected(rules: Rules, player: Player) -> float:
    """From a full shoe: a whole game for each round's own shoe would be far too slow."""
    side_bets = (
        each.bet.amount * side_bet_value(each.on, rules.decks) for each in player.side_wagers
    )
    return player.bet.amount * whole_game_value(rules) + float(sum(side_bets))
