"""What a bot does with a decision. It goes by the round as its own seat sees it."""

from blackjack_core import Choose, Command, MakeMove, SeenRound
from web.rooms.bot_bets import temperament_of
from web.rooms.outside import Outside


def answer_to(seen: SeenRound, outside: Outside) -> Command:
    decision = seen.open_decision
    if decision.choices:
        is_sly = outside.random.random() < temperament_of(decision.player).slyness
        return Choose(decision.player, seen.twist.bots_choice(seen, is_sly))
    return MakeMove(decision.player, seen.twist.bots_move(seen) or outside.best_move(seen))
