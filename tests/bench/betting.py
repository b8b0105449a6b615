"""Each style of betting's share of wins, over many Party matches with twists and without."""

import math
import random
from collections import Counter

from msgspec.structs import replace

from blackjack_core import PARTY, TWISTS, Deal, Move, NewGame, PlaceBet, Skip, target_bet
from blackjack_core.twists.rule_of_thumb import is_strong, sensible_move
from tests.support.decks import NAMES, seated
from web.rooms.bot_answers import answer_to
from web.rooms.bot_bets import bet_of
from web.rooms.outside import Outside

MATCHES = 10_000


def share(part):
    return lambda table, name, _chance: table.seats[name].bankroll.chips * part


def chase(table, name, _chance):
    target = target_bet(table, name)
    return target.amount if target else 0


def late_chase(table, name, chance):
    return chase(table, name, chance) if table.round_of_game > PARTY.match_rounds - 3 else 0


# What each would like to bet. The first also makes no move and answers no question.
STYLES = {
    "Does nothing": share(0),
    "The minimum": share(0),
    "A tenth": share(0.1),
    "A quarter": share(0.25),
    "All in": share(1),
    "Catch or Stay ahead, always": chase,
    "The same, in the last three rounds": late_chase,
    "As a steady bot does": bet_of,
}


def quick_move(seen):
    """The exact odds would take hours, and every style but the first plays alike anyway."""
    decision = seen.open_decision
    hand = seen.players[decision.player].player.open_spot.hand
    if Move.DOUBLE in decision.moves and hand.total in (10, 11) and not is_strong(seen.up_card):
        return Move.DOUBLE
    return sensible_move(hand, is_strong(seen.up_card))


def play_a_round(table, styles, outside):
    chance = outside.random
    for name, style in styles.items():
        valid, wanted = table.bets_open_to(name), STYLES[style](table, name, chance)
        amount = min(max(int(wanted) // valid.step * valid.step, valid[0]), valid[-1])
        table = table.apply(PlaceBet(name, amount))
    twists = tuple(chance.sample(TWISTS, len(TWISTS)))
    table = table.apply(Deal(table.next_shoe.shuffled(chance.shuffle), twists=twists))
    while table.waiting_for:
        name = table.waiting_for[0]
        is_idle = styles[name] == "Does nothing"
        table = table.apply(
            Skip(name) if is_idle else answer_to(table.round_seen_by(name), outside)
        )
    return table


def wins(rules):
    """The styles change seats at every match. A shared win is divided."""
    outside, won = Outside(random.Random(0), None, quick_move), Counter()
    table = seated(len(STYLES), rules)
    for _ in range(MATCHES):
        styles = dict(zip(NAMES, outside.random.sample(list(STYLES), len(STYLES)), strict=False))
        table = table.apply(NewGame())
        while not table.game.result:
            table = play_a_round(table, styles, outside)
        winners = [styles[each.name] for each in table.game.result if each.place == 1]
        won.update(dict.fromkeys(winners, 1 / len(winners)))
    return won


def percent(won):
    part = won / MATCHES
    return f"{100 * part:.1f}% ± {100 * math.sqrt(part * (1 - part) / MATCHES):.1f}"


async def betting(_folder):
    twisted, plain = wins(PARTY), wins(replace(PARTY, twists=False))
    for style in STYLES:
        yield f"{style}: {percent(twisted[style])} with twists, {percent(plain[style])} without"
