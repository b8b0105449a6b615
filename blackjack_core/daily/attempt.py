"""One person's play of a day's hands. It is the date and the moves: the cards follow from them."""

from datetime import date
from functools import lru_cache

from msgspec.structs import replace
from propcache import cached_property

from blackjack_core import flow
from blackjack_core.bets import Bet
from blackjack_core.daily.recipe import DECKS, HANDS, Layout, layout_of
from blackjack_core.events import MoveMade
from blackjack_core.names import Name
from blackjack_core.plays import PLAYS
from blackjack_core.refusals import Reason, require
from blackjack_core.round import Round
from blackjack_core.rules import CASINO, Move, MoveRules, Rules
from blackjack_core.seats import Bankroll, Seat
from blackjack_core.seen import SeenRound
from blackjack_core.shoe import Shoe
from blackjack_core.value import Value

# Casino's, from a full shoe, with no insurance and no side bets.
RULES = Rules(DECKS, CASINO.dealer, MoveRules(CASINO.moves.casino - {Move.INSURE}))
PLAYER = Name("Player")
# A round needs a bet. Nobody sees this one, and the chips cover every split and double.
_SEAT = Seat(PLAYER, Bankroll(RULES.stakes.starting_chips), Bet(RULES.stakes.minimum))


class DailyHand(Value, frozen=True):
    """One of the ten, as far as it has been played."""

    day: date
    number: int
    moves: tuple[Move, ...] = ()

    @property
    def seen(self) -> SeenRound:
        return _round_of(self).seen_by(PLAYER)

    @property
    def is_over(self) -> bool:
        return _round_of(self).is_over

    @property
    def steps(self) -> tuple[tuple[SeenRound, Move], ...]:
        """Each move, with the round as the player saw it just before."""
        made = enumerate(self.moves)
        return tuple((replace(self, moves=self.moves[:count]).seen, move) for count, move in made)


class Attempt(Value, frozen=True):
    day: date
    # The moves of each hand that has been dealt. A hand stays on the felt until the next is.
    moves: tuple[tuple[Move, ...], ...] = ((),)

    def __post_init__(self) -> None:
        require(1 <= len(self.moves) <= HANDS, Reason.GAME_IS_OVER)
        require(self.hands_played in (self.hands, self.hands[:-1]), Reason.ROUND_IN_PLAY)

    @cached_property
    def hands(self) -> tuple[DailyHand, ...]:
        return tuple(DailyHand(self.day, *numbered) for numbered in enumerate(self.moves, 1))

    @cached_property
    def hands_played(self) -> tuple[DailyHand, ...]:
        return tuple(hand for hand in self.hands if hand.is_over)

    @property
    def hand(self) -> DailyHand:
        """The one on the felt."""
        return self.hands[-1]

    @property
    def is_finished(self) -> bool:
        return len(self.hands_played) == HANDS

    def after(self, move: Move) -> "Attempt":
        return Attempt(self.day, (*self.moves[:-1], (*self.hand.moves, move)))

    def with_next_hand(self) -> "Attempt":
        return Attempt(self.day, (*self.moves, ()))


@lru_cache(maxsize=1024)  # Everyone plays the same hands, and most play them alike.
def _round_of(hand: DailyHand) -> Round:
    layout = layout_of(hand.day, hand.number)
    if not hand.moves:
        return flow.deal(Round(hand.number, RULES, Shoe.of(DECKS).stacked(layout.dealt)), [_SEAT])
    return _after(_round_of(replace(hand, moves=hand.moves[:-1])), hand.moves[-1], layout)


def _after(round_: Round, move: Move, layout: Layout) -> Round:
    """Any move may be the last, so the dealer's cards are laid right behind those that it draws."""
    require(not round_.is_over, Reason.NO_ROUND_IN_PLAY)
    round_.check(PLAYER, move)
    drawn = layout.player_draws[round_.shoe.drawn - len(layout.dealt) :][: PLAYS[move].cards_drawn]
    shoe = round_.shoe.stacked((*drawn, *layout.dealer_draws))
    return flow.answer(replace(round_, shoe=shoe), MoveMade(PLAYER, move))
