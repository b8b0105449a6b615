"""What a split is worth to a player who splits again whenever the table allows it.

Every hand is played in one way, which is the best for a hand that knows the other card of the pair.
The hands are then alike but for their second cards, so the split is a weighted sum of one hand's
value from shoes with a few more of the pair's cards gone.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice

import numpy as np

from blackjack_core.hand import BEST_TOTAL, Hand
from blackjack_core.odds.counts import Counts, Flags, Floats, without
from blackjack_core.odds.dealer import DealerEndings
from blackjack_core.odds.growth import Growth
from blackjack_core.odds.player import HandValues
from blackjack_core.rules import HAND_LIMITS, Move, Rules

# At most this many other second cards come before a hand's own: a resplit and a miss in turn.
_MOST_GONE = 2 * (max(HAND_LIMITS) - 2)


@dataclass(frozen=True, eq=False)
class Plan:
    """How each hand of a split is played. Its growth has only the rows that this leads to."""

    growth: Growth
    hits: Flags
    # For each second card.
    doubles: Flags


@dataclass(frozen=True)
class Split:
    rules: Rules
    half: Hand
    dealer: DealerEndings

    def value(self, unseen: Counts) -> float:
        shoes, chances = zip(*islice(self._shoes(unseen), len(self._weights)), strict=True)
        hands, value = self._by_second_card(self._best_plan(unseen), np.array(shoes)), 0.0
        for by_second_card, chance, weights in zip(hands, chances, self._weights, strict=False):
            unpaired = by_second_card.sum() - by_second_card[self._kind]
            value += chance * float(weights @ (unpaired, by_second_card.sum()))
        return value

    @cached_property
    def _weights(self) -> Floats:
        if self.half.is_split_ace and not self.rules.moves.resplit_aces:
            return _hand_weights(2, 0)[:1]
        resplits = self.rules.moves.max_hands - 2
        return _hand_weights(2, resplits)[: 2 * resplits + 1]

    @property
    def _kind(self) -> int:
        return self.half.cards[0].rank.points - 1

    def _shoes(self, unseen: Counts) -> Iterator[tuple[Counts, float]]:
        """The shoe with ever more of the pair's cards gone, and the chance of drawing those."""
        chance = 1.0
        while chance:
            yield unseen, chance
            chance *= unseen[self._kind] / unseen.sum()
            unseen = without(unseen, self.half.cards[0])

    def _best_plan(self, unseen: Counts) -> Plan:
        whole = Growth.of(self.half)
        hits, doubles = np.arange(len(whole.drawn)) == 0, np.zeros(len(unseen), dtype=bool)
        if not self.half.is_split_ace:
            hits, doubles = self._best_choices(HandValues(whole, unseen, self.dealer))
        draws_on = hits.copy()
        draws_on[whole.after[0][doubles]] = True
        rows = whole.reached(draws_on)
        return Plan(whole.only(rows), hits[rows], doubles)

    def _best_choices(self, hand: HandValues) -> tuple[Flags, Flags]:
        totals, seconds = hand.growth.totals, hand.growth.after[0]
        hits = (hand.hit > hand.stand) & (totals < BEST_TOTAL)
        hits[0] = True
        played = np.where(hits, hand.hit, hand.stand)[seconds]
        gains = hand.double(seconds) - self._risk(hand)[seconds] > played
        return hits, gains & np.array([self._may_double(total) for total in totals[seconds]])

    def _may_double(self, total: int) -> bool:
        moves = self.rules.moves
        is_offered = self.rules.offers(Move.DOUBLE) and moves.double_after_split
        return is_offered and total < BEST_TOTAL and moves.double_on.allows(total)

    def _by_second_card(self, plan: Plan, shoes: Counts) -> Floats:
        """For each shoe, one hand's value with each second card, times the chance of that card."""
        hand, seconds = HandValues(plan.growth, shoes, self.dealer), plan.growth.after[0]
        risk = self._risk(hand)[:, seconds]
        played = hand.hitting_on(plan.hits)[:, seconds] - risk
        values: Floats = np.where(plan.doubles, hand.double(seconds) - 2 * risk, played)
        weighted: Floats = hand.next_card[:, 0] * values
        return weighted

    def _risk(self, hand: HandValues) -> Floats:
        return hand.lost_to_natural(self.rules.dealer)


@cache
def _hand_weights(waiting: int, resplits: int) -> Floats:
    """How often a hand is played with no pair, and with any second card once resplits are used up.

    Each column is a polynomial in p, the chance that a card makes a pair. A miss has the chance
    1 - p, which leaves only pair cards to account for: row k goes with k more of them gone.
    """
    weights = np.zeros((_MOST_GONE + 1, 2))
    if not (waiting and resplits):
        weights[0, 1] = waiting
        return weights
    missed, paired = _hand_weights(waiting - 1, resplits), _hand_weights(waiting + 1, resplits - 1)
    weights[0, 0], weights[1:] = 1, (paired - missed)[:-1]
    return weights + missed
