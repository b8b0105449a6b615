"""Your second card is seen by the other players, and not by you. One of them advises you."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from blackjack_core.cards import Card, Rank, Suit
from blackjack_core.events import Event, LieShown
from blackjack_core.hand import Hand
from blackjack_core.names import Name
from blackjack_core.players import Player
from blackjack_core.rules import Move, Rules
from blackjack_core.twists.rivalry import next_players, player_before
from blackjack_core.twists.rule_of_thumb import STIFF, is_strong, sensible_move
from blackjack_core.twists.twist import Twist

if TYPE_CHECKING:
    from blackjack_core.round import Round
    from blackjack_core.seen import SeenRound

HIT, STAND = Move.HIT.value, Move.STAND.value
# The highest soft total that an honest friend might tell you to hit.
_SOFT_HIT = 18
# What a bot takes its hidden card for, by the advice that it was given.
_GUESSES = {HIT: Rank.FOUR, STAND: Rank.TEN, "": Rank.SEVEN}


class Forehead(Twist):
    text = "forehead"
    question = "advise"
    # A hand that ended at 21 would give its hidden card away.
    stops_at_21 = False

    def rules_for(self, rules: Rules) -> Rules:
        return replace(super().rules_for(rules), moves=replace(rules.moves, casino=frozenset()))

    def face_down(self, player: Player, viewer: Name | None) -> Sequence[int]:
        if viewer in (None, player.name) and player.open_index is not None:
            return (1,)
        return ()

    def choices_for(self, round_: Round, name: Name) -> tuple[str, ...]:
        return HIT, STAND

    def settle(self, round_: Round) -> Iterator[Event]:
        for adviser, advised in next_players(round_.by_name).items():
            if is_lie(round_.choices.get(adviser, ""), round_.by_name[advised].first_two):
                yield LieShown(adviser, advised)

    def bots_choice(self, seen: SeenRound, is_sly: bool) -> str:
        advised = seen.players[next_players(seen.players)[seen.open_decision.player]]
        honest = sensible_move(advised.player.first_two, is_strong(seen.up_card)).value
        if is_sly:
            return {HIT: STAND, STAND: HIT}[honest]
        return honest

    def bots_move(self, seen: SeenRound) -> Move:
        """A bot trusts its adviser for one move, and then guesses."""
        me = seen.open_decision.player
        advice = seen.choices.get(player_before(me, seen.players), "")
        hand = seen.players[me].player.open_spot.hand
        if advice and len(hand.cards) == 1:
            return Move(advice)
        guessed = hand.take(Card(_GUESSES[advice], Suit.SPADES))
        return sensible_move(guessed, is_strong(seen.up_card))


def is_lie(advice: str, hand: Hand) -> bool:
    """Advice that no honest friend would give, whatever the dealer shows."""
    if advice == STAND:
        return hand.total < STIFF.start
    return advice == HIT and hand.total >= STIFF.stop and not _may_hit_soft(hand)


def _may_hit_soft(hand: Hand) -> bool:
    return hand.is_soft and hand.total <= _SOFT_HIT
