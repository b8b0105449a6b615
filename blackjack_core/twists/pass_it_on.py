"""Everyone secretly picks one of their two cards, and each goes to the next player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from blackjack_core.cards import Card
from blackjack_core.events import CardPassed
from blackjack_core.hand import Hand
from blackjack_core.names import Name
from blackjack_core.players import Player
from blackjack_core.twists.rivalry import next_players
from blackjack_core.twists.twist import Twist

if TYPE_CHECKING:
    from blackjack_core.round import Round
    from blackjack_core.seen import SeenRound

CHOICES = ("first", "second")
# Cards by their points, from the one that is least worth keeping.
_WORST_FIRST = (6, 5, 4, 7, 3, 2, 8, 9, 10, 1)


class PassItOn(Twist):
    text = "pass-it-on"
    question = "pass-card"
    default_choice = "second"
    asks_before_the_peek = True
    # No hand is a natural until the cards have been passed.
    stops_at_21 = False

    def choices_for(self, round_: Round, name: Name) -> tuple[str, ...]:
        return CHOICES

    def after_choices(self, round_: Round) -> Round:
        places = {name: CHOICES.index(choice) for name, choice in round_.choices.items()}
        passes = [
            CardPassed(giver, round_.by_name[giver].cards[places[giver]], taker)
            for giver, taker in next_players(round_.by_name).items()
        ]
        players = (_with_card(round_.by_name[it.to], places[it.to], it.card) for it in passes)
        return round_.with_players(*players).with_events(*passes)

    def bots_choice(self, seen: SeenRound, is_sly: bool) -> str:
        cards = dict(
            zip(CHOICES, seen.players[seen.open_decision.player].player.cards, strict=True)
        )
        return min(cards, key=lambda choice: _WORST_FIRST.index(cards[choice].rank.points))


def _with_card(player: Player, place: int, card: Card) -> Player:
    """The card that comes takes the place of the one that went."""
    (spot,), cards = player.spots, list(player.cards)
    cards[place] = card
    return replace(player, spots=(replace(spot, hand=Hand(tuple(cards)), stops_at_21=True),))
