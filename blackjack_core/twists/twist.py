"""What a twist may do to a round, with the answers of one that does nothing."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from blackjack_core.events import Event
from blackjack_core.hand import Hand
from blackjack_core.names import Name
from blackjack_core.players import Player
from blackjack_core.pot import NO_POT, Pot
from blackjack_core.rules import Move, Rules
from blackjack_core.value import Spelled

if TYPE_CHECKING:
    from blackjack_core.round import Round
    from blackjack_core.seen import SeenRound


class Twist(Spelled):
    """It can ask a question before play, hide or show cards, and move chips afterwards.

    Its text is its name, in pages and in files. It has no state.
    """

    # The name of the question that it asks everyone at once, and the answer of one who gives none.
    question = ""
    default_choice = ""
    asks_before_the_peek = False
    # Whether its choices are players' names.
    asks_for_a_player = False
    shows_hole_card = False
    # Whether a hand that is dealt 21, or reaches it, ends by itself.
    stops_at_21 = True

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self)

    def __hash__(self) -> int:
        return hash(self.text)

    def suits(self, chips: Mapping[Name, int]) -> bool:
        """Whether it can be played by people who have these chips."""
        return len(chips) > 1

    def rules_for(self, rules: Rules) -> Rules:
        moves = replace(rules.moves, casino=rules.moves.casino - {Move.INSURE})
        return replace(rules, moves=moves, side_bets=frozenset())

    def leader(self, chips: Mapping[Name, int]) -> Name | None:
        """The player whom it sets all the others against."""
        return None

    def stakes(self, chips: Mapping[Name, int], rules: Rules) -> Mapping[Name, int]:
        """What each would pay into its pot, if they had these chips when the time came."""
        return {}

    def prize(self, began_on: Hand, rules: Rules) -> int:
        """What the dealer pays for choosing a player who began on this hand, if they win."""
        return 0

    def face_down(self, player: Player, viewer: Name | None) -> Sequence[int]:
        """Which of a player's cards this viewer may not see, by their places from 0."""
        return ()

    def choices_for(self, round_: Round, name: Name) -> tuple[str, ...]:
        """A player who has none is not asked."""
        return ()

    def after_choices(self, round_: Round) -> Round:
        return round_

    def pot(self, round_: Round) -> Pot:
        """What players pay each other, once the bets have been settled with the dealer."""
        return NO_POT

    def settle(self, round_: Round) -> Iterable[Event]:
        """The bets have been settled with the dealer by now."""
        return self.pot(round_).shared_out()

    def bots_choice(self, seen: SeenRound, is_sly: bool) -> str:
        """A sly bot lies, or takes a long shot."""
        return self.default_choice

    def bots_move(self, seen: SeenRound) -> Move | None:
        """None where the usual odds hold."""
        return None


class NoTwist(Twist):
    """What an ordinary round has. It is falsy, so `if round_.twist` asks whether there is one."""

    text = ""

    def __bool__(self) -> bool:
        return False

    def rules_for(self, rules: Rules) -> Rules:
        return rules


NO_TWIST: Twist = NoTwist()
