"""Those whose hand beats the leader's share a fifth of the leader's chips."""

from __future__ import annotations

from collections.abc import Mapping
from operator import countOf
from typing import TYPE_CHECKING

from blackjack_core.names import Name
from blackjack_core.pot import Pot
from blackjack_core.rules import Rules
from blackjack_core.twists.rivalry import chips_after_bets, strength
from blackjack_core.twists.twist import Twist

if TYPE_CHECKING:
    from blackjack_core.round import Round

_BOUNTIES_IN_LEADERS_CHIPS = 5


class Bounty(Twist):
    text = "bounty"

    def suits(self, chips: Mapping[Name, int]) -> bool:
        return super().suits(chips) and countOf(chips.values(), max(chips.values())) == 1

    def leader(self, chips: Mapping[Name, int]) -> Name:
        return max(chips, key=chips.__getitem__)

    def stakes(self, chips: Mapping[Name, int], rules: Rules) -> Mapping[Name, int]:
        return {self.leader(chips): max(chips.values()) // _BOUNTIES_IN_LEADERS_CHIPS}

    def pot(self, round_: Round) -> Pot:
        leader = self.leader(round_.chips_at_deal)
        bounty = self.stakes({leader: chips_after_bets(round_)[leader]}, round_.rules)
        to_beat = strength(round_.by_name[leader])
        winners = [each.name for each in round_.players if strength(each) > to_beat]
        return Pot(bounty, tuple(winners))
