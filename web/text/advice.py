"""Why one move beats another, in one sentence. Each is true of the figures that choose it."""

from collections.abc import Callable
from dataclasses import replace

from blackjack_core import Hand, Move
from blackjack_core.odds import Odds
from blackjack_core.odds.position import TIE
from blackjack_core.rules import DEALER_STANDS_ON
from web.text.game import move_name, percent
from web.text.i18n import _


def why(hand: Hand, odds: Odds) -> str:
    if len(odds.values) == 1:
        return _("It is the only move open to this hand.")
    return _REASONS[odds.best](hand, odds)


def why_rather(hand: Hand, odds: Odds, better: Move, chosen: Move) -> str:
    """Compares a move with a worse one that was chosen, and leaves every other move out of it."""
    two = replace(odds, values={move: odds.values[move] for move in (better, chosen)})
    return _COMPARISONS.get((better, chosen), _on_average)(hand, two)


def finer_point(hand: Hand, chart: Move, finer: Move, at_table: bool = False) -> str:
    """It names the cards, since the chart is right about their total."""
    *first, last = (card.rank.label for card in hand.cards)
    words = {"first": ", ".join(first), "last": last}
    words |= {"chart": move_name(chart), "finer": move_name(finer)}
    if at_table:
        return _(
            "A finer point: with %(first)s and %(last)s, and the cards seen so far, "
            "%(finer)s beats the chart’s %(chart)s.",
            **words,
        )
    return _(
        "A finer point: with exactly %(first)s and %(last)s, "
        "%(finer)s beats the chart’s %(chart)s.",
        **words,
    )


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


def _on_average(hand: Hand, two: Odds) -> str:
    (better, high), (chosen, low) = two.values.items()
    places = next((n for n in (0, 1, 2) if min(high - low, abs(high), abs(low)) > 0.01 / 10**n), 3)
    words = {"better": move_name(better), "high": percent(abs(high), places)}
    words |= {"chosen": move_name(chosen), "low": percent(abs(low), places)}
    if high < 0:
        return _(
            "On average %(chosen)s loses %(low)s of the bet, and %(better)s loses only %(high)s.",
            **words,
        )
    if low < 0:
        return _(
            "On average %(chosen)s loses %(low)s of the bet, and %(better)s wins %(high)s.", **words
        )
    return _(
        "On average %(chosen)s wins %(low)s of the bet, but %(better)s wins %(high)s.", **words
    )


def _stand_not_hit(hand: Hand, two: Odds) -> str:
    if not two.bust_chance:
        return _on_average(hand, two)
    if hand.total < DEALER_STANDS_ON:
        return _stand(hand, two)
    return _(
        "A hit busts you %(risk)s of the time, and standing wins %(wins)s.",
        risk=_percent(two.bust_chance),
        wins=_percent(two.stand_wins),
    )


def _not_double(hand: Hand, two: Odds) -> str:
    assert two.one_card_wins is not None
    if two.values[Move.DOUBLE] < 0:
        return _(
            "Unlike %(better)s, a double stakes twice as much on one card, "
            "which wins %(wins)s of the time and loses %(losses)s.",
            better=move_name(two.best),
            wins=_percent(two.one_card_wins),
            losses=_percent(two.one_card_wins - two.values[Move.DOUBLE] / 2),
        )
    if two.best is Move.HIT and not two.bust_chance:
        return _hit(hand, two)
    return _on_average(hand, two)


def _double_not_hit(hand: Hand, two: Odds) -> str:
    assert two.one_card_wins is not None
    if two.values[Move.DOUBLE] <= 0:
        return _on_average(hand, two)
    return _(
        "One more card wins %(wins)s of the time and loses %(losses)s, "
        "and a double has twice as much on it as a hit.",
        wins=_percent(two.one_card_wins),
        losses=_percent(two.one_card_wins - two.values[Move.DOUBLE] / 2),
    )


# By the better move and the chosen one. Any other two are compared by what they make on average.
_COMPARISONS: dict[tuple[Move, Move], Callable[[Hand, Odds], str]] = {
    (Move.HIT, Move.STAND): _hit,
    (Move.STAND, Move.HIT): _stand_not_hit,
    (Move.HIT, Move.DOUBLE): _not_double,
    (Move.STAND, Move.DOUBLE): _not_double,
    (Move.DOUBLE, Move.HIT): _double_not_hit,
    (Move.INSURE, Move.DECLINE): _insurance,
    (Move.DECLINE, Move.INSURE): _insurance,
}
_REASONS: dict[Move, Callable[[Hand, Odds], str]] = {
    Move.HIT: _hit,
    Move.STAND: _stand,
    Move.DOUBLE: _double,
    Move.SPLIT: _split,
    Move.SURRENDER: _surrender,
    Move.INSURE: _insurance,
    Move.DECLINE: _insurance,
}
