"""A table's rules in a few words each, as printed on the felt."""

from blackjack_core import Rules
from blackjack_core.rules import CASINO_MOVES
from web.text.game import amount, move_name
from web.text.i18n import _, ngettext


def rules_in_brief(rules: Rules) -> list[str]:
    hits = rules.dealer_hits_soft_17
    moves = ", ".join(move_name(move) for move in CASINO_MOVES if rules.offers(move))
    return [
        _("Blackjack pays %(ratio)s", ratio=rules.natural_pays.value),
        _("Dealer hits soft 17") if hits else _("Dealer stands on all 17s"),
        ngettext("%(num)s deck", "%(num)s decks", rules.decks) % {"num": rules.decks},
        bet_range(rules),
        *([moves] if moves else []),
    ]


def bet_range(rules: Rules) -> str:
    low, high = rules.stakes.minimum, rules.stakes.maximum
    if high is None:
        return _("Bets from %(low)s", low=amount(low))
    if high == low:
        return _("Every bet is %(low)s", low=amount(low))
    return _("Bets %(low)s to %(high)s", low=amount(low), high=amount(high))
