"""One round, from the deal to the dealer's last card."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from blackjack_core.bets import Bet
from blackjack_core.hand import Hand
from blackjack_core.names import Name
from blackjack_core.outcome import PlayerResult, Settlement
from blackjack_core.players import Dealer, Insurance, Player, Spot
from blackjack_core.plays import PLAYS
from blackjack_core.refusals import Reason, require
from blackjack_core.rules import Move, Rules
from blackjack_core.shoe import Shoe


class Phase(Enum):
    BETTING = "betting"
    INSURANCE = "insurance"
    PLAYING = "playing"


@dataclass(frozen=True)
class Round:
    """Whose turn it is follows from the cards, so it can never disagree with them."""

    rules: Rules
    shoe: Shoe
    dealer: Dealer
    players: tuple[Player, ...]

    @classmethod
    def deal(cls, rules: Rules, shoe: Shoe, bets: Mapping[Name, Bet]) -> "Round":
        holders = len(bets) + 1
        cards, shoe = shoe.draw(2 * holders)
        *hands, dealer_hand = (Hand(cards[place::holders]) for place in range(holders))
        dealt = zip(bets.items(), hands, strict=True)
        players = tuple(Player(name, bet, (Spot(hand, bet),)) for (name, bet), hand in dealt)
        return cls(rules, shoe, Dealer(dealer_hand), players)

    def opened(self, can_pay: Collection[Name]) -> "Round":
        """After the deal: insurance for those who can pay for it, or else straight to play."""
        if not (self.rules.offers(Move.INSURE) and self.dealer.shows_ace):
            return self._with()
        asked = (player for player in self.players if player.name in can_pay)
        return self._with(*(replace(player, insurance=Insurance.OFFERED) for player in asked))

    @cached_property
    def phase(self) -> Phase:
        if any(player.insurance is Insurance.OFFERED for player in self.players):
            return Phase.INSURANCE
        if self.rules.is_casino and self.dealer.hand.is_natural:
            return Phase.BETTING
        if any(spot.is_open for player in self.players for spot in player.spots):
            return Phase.PLAYING
        return Phase.BETTING

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.BETTING

    @cached_property
    def waiting_for(self) -> tuple[Name, ...]:
        undecided = [each.name for each in self.players if each.insurance is Insurance.OFFERED]
        to_play = [each.name for each in self.players if each.open_index is not None]
        by_phase = {Phase.INSURANCE: undecided, Phase.PLAYING: to_play[:1], Phase.BETTING: []}
        return tuple(by_phase[self.phase])

    @property
    def dealer_shows(self) -> Hand:
        """All that anyone may see of the dealer's hand."""
        if self.is_over:
            return self.dealer.hand
        return self.dealer.face_up

    def readings_of(self, spot: Spot) -> tuple[int, ...]:
        """A soft hand shows both of its totals for as long as it is in play."""
        if spot.is_open and not self.is_over:
            return spot.hand.readings
        return (spot.hand.total,)

    @cached_property
    def settlement(self) -> Settlement | None:
        if not self.is_over:
            return None
        dealer, pays = self.dealer.hand, self.rules.natural_pays
        return Settlement({each.name: PlayerResult.of(each, dealer, pays) for each in self.players})

    @cached_property
    def by_name(self) -> Mapping[Name, Player]:
        return {player.name: player for player in self.players}

    def check(self, name: Name, move: Move, chips: int) -> None:
        require(name in self.waiting_for, Reason.NOT_YOUR_TURN)
        play, player = PLAYS[move], self.by_name[name]
        is_timely = play.answers_insurance == (self.phase is Phase.INSURANCE)
        is_allowed = is_timely and self.rules.offers(move) and play.suits(player)
        require(is_allowed, Reason.MOVE_NOT_ALLOWED)
        require(play.cost(player) <= chips, Reason.MOVE_OVER_CHIPS, cost=play.cost(player))

    def cost_of(self, name: Name, move: Move) -> int:
        return PLAYS[move].cost(self.by_name[name])

    def play(self, name: Name, move: Move) -> "Round":
        player, shoe = PLAYS[move].make(self.by_name[name], self.shoe)
        return replace(self, shoe=shoe)._with(player)

    def skip(self) -> "Round":
        """The hand in turn stands, or everyone still deciding declines insurance."""
        move = {Phase.INSURANCE: Move.DECLINE, Phase.PLAYING: Move.STAND}[self.phase]
        skipped = (PLAYS[move].make(self.by_name[name], self.shoe) for name in self.waiting_for)
        return self._with(*(player for player, _shoe in skipped))

    def walk_away(self, name: Name) -> "Round":
        return self._with(self.by_name[name].standing_pat())

    def _with(self, *changed: Player) -> "Round":
        """Every change ends here, so the dealer plays as soon as nobody else has to."""
        players = {**self.by_name, **{player.name: player for player in changed}}
        after = replace(self, players=tuple(players.values()))
        while after.is_over and after._dealer_draws():
            dealer, shoe = after.dealer.draw(after.shoe)
            after = replace(after, dealer=dealer, shoe=shoe)
        return after

    def _dealer_draws(self) -> bool:
        contested = any(spot.is_left_to_beat for each in self.players for spot in each.spots)
        must_play = contested or not self.rules.is_casino
        return must_play and self.rules.dealer_draws_to(self.dealer.hand)
