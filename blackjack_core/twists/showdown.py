"""Hands are face down to everyone else. All pay the stake into a pot, which the best hand takes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from blackjack_core.names import Name
from blackjack_core.players import Player
from blackjack_core.pot import Pot
from blackjack_core.rules import Rules
from blackjack_core.twists.rivalry import BEATS_NOTHING, chips_after_bets, stake_at, strength
from blackjack_core.twists.twist import Twist

if TYPE_CHECKING:
    from blackjack_core.round import Round


class Showdown(Twist):
    text = "showdown"

    def face_down(self, player: Player, viewer: Name | None) -> Sequence[int]:
        if viewer == player.name:
            return ()
        return range(len(player.cards))

    def stakes(self, chips: Mapping[Name, int], rules: Rules) -> Mapping[Name, int]:
        return {name: min(stake_at(rules), owned) for name, owned in chips.items()}

    def pot(self, round_: Round) -> Pot:
        best = max(map(strength, round_.players))
        paid = self.stakes(chips_after_bets(round_), round_.rules)
        winners = [each.name for each in round_.players if strength(each) == best > BEATS_NOTHING]
        return Pot(paid, tuple(winners))
