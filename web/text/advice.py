"""Why the best move is the best, in one sentence. Each is true of the figures that choose it."""

from collections.abc import Callable

from blackjack_core import Hand, Move
from blackjack_core.odds import Odds
from blackjack_core.odds.position import TIE
from blackjack_core.rules import DEALER_STANDS_ON
from web.text.game import percent
from web.text.i18n import _


def why(hand: Hand, odds: Odds) -> str:
    if len(odds.values) == 1:
        return _("It is the only move open to this hand.")
    return _REASONS[odds.best](hand, odds)


def _percent(chance: float | None, places: int = 0) -> str:
    """It never rounds a chance to 0% or 100% unless that is what it is."""
    assert chance is not None
    step = 0.01 / 10**places
    is_certain = min(chance, 1 - chance) < TIE
    return percent(abs(chance) if is_certain else min(max(chance, step), 1 - step), places)


def _runner_up(odds: Odds) -> Move:
    return sorted(odds.values, key=odds.cost_of)[1]


def _hit(hand: Hand, odds: Odds) -> str:
    wins = _percent(odds.stand_wins)
    if odds.bust_chance:
        risk = _percent(odds.bust_chance)
        return _(
            "Standing wins only %(wins)s of the time, so a card is worth "
            "the %(risk)s risk of a bust.",
            wins=wins,
            risk=risk,
        )
    if _runner_up(odds) is Move.DOUBLE and odds.natural_chance:
        return _("No card can bust you, but a dealer’s blackjack would take a doubled bet too.")
    if _runner_up(odds) is Move.DOUBLE:
        return _("No card can bust you, and unlike a double, a hit lets you take another.")
    return _("No card can bust you, and standing wins only %(wins)s of the time.", wins=wins)


def _stand(hand: Hand, odds: Odds) -> str:
    assert odds.stand_wins is not None
    value, risk = odds.values[Move.STAND], _percent(odds.bust_chance)
    if odds.bust_chance and hand.total < DEALER_STANDS_ON:
        dealer = _percent(odds.dealer_bust_chance)
        return _(
            "A hit busts you %(risk)s of the time, so leave the risk to the dealer, "
            "who busts %(dealer)s of the time.",
            risk=risk,
            dealer=dealer,
        )
    if odds.bust_chance and value <= 0:
        return _("This hand is behind, but a hit busts it %(risk)s of the time.", risk=risk)
    return _(
        "As it is, this hand wins %(wins)s of the time and loses %(losses)s, "
        "and no other move does better.",
        wins=_percent(odds.stand_wins),
        losses=_percent(odds.stand_wins - value),
    )


def _double(hand: Hand, odds: Odds) -> str:
    assert odds.one_card_wins is not None
    return _(
        "With one more card you win %(wins)s of the time and lose %(losses)s, "
        "so it pays to bet more.",
        wins=_percent(odds.one_card_wins),
        losses=_percent(odds.one_card_wins - odds.values[Move.DOUBLE] / 2),
    )


def _split(hand: Hand, odds: Odds) -> str:
    split, kept = odds.values[Move.SPLIT], odds.values[_runner_up(odds)]
    if split < 0:
        return _(
            "Either way you are behind, but apart these cards lose less on average than together."
        )
    if kept < 0:
        return _("Together these cards lose on average, and apart they win.")
    return _("Apart, these cards win more on average than they do together.")


def _surrender(hand: Hand, odds: Odds) -> str:
    loss = percent(-odds.values[_runner_up(odds)], places=1)
    return _(
        "Played on, this hand loses %(loss)s of the bet on average, and giving up loses only half.",
        loss=loss,
    )


def _insurance(hand: Hand, odds: Odds) -> str:
    return _(
        "Insurance pays off if over a third of the unseen cards count ten, "
        "and %(tens)s of them do.",
        tens=_percent(odds.natural_chance, places=1),
    )


_REASONS: dict[Move, Callable[[Hand, Odds], str]] = {
    Move.HIT: _hit,
    Move.STAND: _stand,
    Move.DOUBLE: _double,
    Move.SPLIT: _split,
    Move.SURRENDER: _surrender,
    Move.INSURE: _insurance,
    Move.DECLINE: _insurance,
}
