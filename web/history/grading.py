"""Grades a finished round: how each decision compared with the best one."""

import logging

import msgspec

from blackjack_core import Player, Rules, read_cards
from blackjack_core.odds import side_bet_value, whole_game_value
from blackjack_core.odds.at_table import chart_move_in, values_in
from blackjack_core.odds.position import TIE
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
        odds, player = values_in(before), before.players[made.player].player
        so_far, share = grades[made.player], odds.cost_of(made.move)
        so_far.decisions += 1
        if share > TIE:
            cards, up = " ".join(map(str, player.hand_in_turn.cards)), str(before.up_card)
            cost, was_usual = share * player.bet.amount, chart_move_in(before) is made.move
            mistake = Mistake(file.round, cards, up, made.move, odds.best, cost, was_usual)
            so_far.mistakes.append(mistake)
    return {name.text: each for name, each in grades.items()}


def _expected(rules: Rules, player: Player) -> float:
    """From a full shoe: a whole game for each round's own shoe would be far too slow."""
    side_bets = (
        each.bet.amount * side_bet_value(each.on, rules.decks) for each in player.side_wagers
    )
    return player.bet.amount * whole_game_value(rules) + float(sum(side_bets))
