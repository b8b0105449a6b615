"""Everyone backs another player, and is paid by the dealer if that friend's hands make a profit."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from blackjack_core.events import Event, TwistSettled
from blackjack_core.hand import Hand
from blackjack_core.names import Name
from blackjack_core.rules import Rules
from blackjack_core.settlement import Settlement
from blackjack_core.twists.rivalry import stake_at
from blackjack_core.twists.rule_of_thumb import is_stiff
from blackjack_core.twists.twist import Twist

if TYPE_CHECKING:
    from blackjack_core.round import Round
    from blackjack_core.seen import SeenRound

_STAKES_WON, _STAKES_WON_ON_A_LONG_SHOT = 2, 4
# A hand of 10 or 11 wins about as often as one of this total.
_WORTH_OF_A_DRAWING_HAND = 18.5


class BackAFriend(Twist):
    text = "back-a-friend"
    question = "back-friend"
    asks_for_a_player = True

    def choices_for(self, round_: Round, name: Name) -> tuple[str, ...]:
        others = (each for each in round_.players if each.name != name)
        return tuple(each.name.text for each in others if not each.first_two.is_natural)

    def prize(self, began_on: Hand, rules: Rules) -> int:
        if is_stiff(began_on):
            return _STAKES_WON_ON_A_LONG_SHOT * stake_at(rules)
        return _STAKES_WON * stake_at(rules)

    def settle(self, round_: Round) -> Iterator[Event]:
        results = Settlement.of(round_.events).players
        winners = {each.name.text: each for each in round_.players if results[each.name].profit > 0}
        for backer, choice in round_.choices.items():
            if friend := winners.get(choice):
                yield TwistSettled(backer, self.prize(friend.first_two, round_.rules))

    def bots_choice(self, seen: SeenRound, is_sly: bool) -> str:
        hands = {name.text: each.player.first_two for name, each in seen.players.items()}
        choices = seen.open_decision.choices
        return max(choices, key=lambda at: (is_sly and is_stiff(hands[at]), _promise(hands[at])))


def _promise(hand: Hand) -> float:
    if hand.total in (10, 11):
        return _WORTH_OF_A_DRAWING_HAND
    return hand.total
