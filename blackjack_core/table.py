"""A table: its rules, its seats, the game that it is playing and the round on the felt."""

from abc import abstractmethod
from collections.abc import Mapping

from msgspec.structs import replace
from propcache import cached_property

from blackjack_core.bets import Stakes
from blackjack_core.cards import Card
from blackjack_core.decisions import Decision
from blackjack_core.game import Game, Standing, places_by, standing_of
from blackjack_core.kinds import GameKind, Lobby, Match, OpenGame, RunningMatch
from blackjack_core.names import Name
from blackjack_core.refusals import Reason, Refusal
from blackjack_core.round import Phase, Round
from blackjack_core.rules import CLASSIC, Rules
from blackjack_core.seats import Purse, Seat, Seats
from blackjack_core.seen import SeenRound
from blackjack_core.shoe import Shoe, is_spent
from blackjack_core.twists import NO_TWIST, Twist
from blackjack_core.twists.lineup import Lineup
from blackjack_core.value import Value


class Command(Value, frozen=True):
    """Something asked of a table. The check that refuses it also says whether to offer it."""

    @abstractmethod
    def check(self, table: "Table") -> None:
        raise NotImplementedError

    @abstractmethod
    def carry_out(self, table: "Table") -> "Table":
        raise NotImplementedError


class Table(Value, frozen=True):
    rules: Rules = CLASSIC
    seats: Seats = Seats()
    round: Round | None = None
    dealer_profit: int = 0
    # Rounds that have ended here, in this game and all before it.
    rounds_played: int = 0
    game: Game = Game()
    lineup: Lineup = Lineup()

    def apply(self, command: Command) -> "Table":
        """The one transition: a new table, or a `Refusal` raised and nothing changed."""
        command.check(self)
        return command.carry_out(self)

    def allows(self, command: Command) -> bool:
        try:
            command.check(self)
        except Refusal:
            return False
        return True

    def with_seat(self, seat: Seat) -> "Table":
        return replace(self, seats=self.seats.put(seat))

    # The round

    @cached_property
    def phase(self) -> Phase:
        if self.game.result:
            return Phase.FINISHED
        if self.round is None:
            return Phase.BETTING
        return self.round.phase

    @cached_property
    def is_in_play(self) -> bool:
        return self.round is not None and not self.round.is_over

    @property
    def round_in_play(self) -> Round:
        if self.round is None or self.round.is_over:
            raise Refusal(Reason.NO_ROUND_IN_PLAY)
        return self.round

    def round_seen_by(self, viewer: Name | None) -> SeenRound | None:
        if self.round is None:
            return None
        return self.round.seen_by(viewer)

    @property
    def latest_round(self) -> int:
        """The number of the last round to have been dealt, whether or not it has ended."""
        if self.round is None:
            return self.rounds_played
        return self.round.number

    @property
    def waiting_for(self) -> tuple[Name, ...]:
        if self.round is None:
            return ()
        return self.round.waiting_for

    @property
    def decisions(self) -> Mapping[Name, Decision]:
        """What each player who is waited for is being asked."""
        if self.round is None:
            return {}
        return self.round.decisions

    @property
    def undecided_leavers(self) -> tuple[Name, ...]:
        """Those who left with `is_on_hold`, and whose hands have yet to be stood."""
        if not self.is_in_play:
            return ()
        undecided = (*self.round_in_play.waiting_for, *self.round_in_play.yet_to_play)
        return tuple(name for name in undecided if name not in self.seats)

    # The twist

    @cached_property
    def twist(self) -> Twist:
        """That of the round being played or bet on. One that a leaver has spoilt is called off."""
        if self.is_in_play:
            return self.round_in_play.twist
        if self.lineup.announced and self.lineup.announced.suits(self.seats.chips_in_play):
            return self.lineup.announced
        return NO_TWIST

    @cached_property
    def rules_in_force(self) -> Rules:
        """Those of the round being played or bet on, from which a twist takes some away."""
        if self.is_in_play:
            return self.round_in_play.rules
        return self.twist.rules_for(self.rules)

    # The shoe

    @cached_property
    def discards(self) -> tuple[Card, ...]:
        """The cards that are out of the round being played or bet on."""
        if self.is_in_play:
            return self.round_in_play.discards
        last, decks = self.round, self.rules.decks
        if not (last and last.rules.lasting_shoe and self.rules.lasting_shoe):
            return ()
        played = last.seen_by(None).cards_seen
        if last.rules.decks != decks or is_spent(decks, len(played)):
            return ()
        return played

    @property
    def is_reshuffling(self) -> bool:
        """A lasting shoe has just taken its discards back, for the round that is being bet on."""
        is_between_rounds = self.round is not None and self.phase is Phase.BETTING
        return self.rules.lasting_shoe and is_between_rounds and not self.discards

    @property
    def next_shoe(self) -> Shoe:
        """What the next round is dealt from, once it has been shuffled."""
        return Shoe.of(self.rules.decks).discarding(self.discards)

    # The game

    @property
    def has_started(self) -> bool:
        return self.latest_round >= self.game.first_round

    @cached_property
    def kind(self) -> GameKind:
        """A game that has begun keeps its kind, though the rules may be set for the next one."""
        if self.rules.match_rounds and not self.has_started:
            return Lobby()
        if not self.game.is_match:
            return OpenGame()
        if self.game.result:
            return Match()
        return RunningMatch()

    @property
    def is_in_lobby(self) -> bool:
        return isinstance(self.kind, Lobby)

    @property
    def is_running(self) -> bool:
        return self.has_started and not self.game.result

    @property
    def round_of_game(self) -> int:
        """The round being played or bet on, counted from the start of this game."""
        return self.rounds_played + 2 - self.game.first_round

    @property
    def is_last_round(self) -> bool:
        return self.rounds_played + 1 == self.game.last_round

    @cached_property
    def bets_are_secret(self) -> bool:
        return self.kind.has_secret_bets(self)

    @cached_property
    def stakes(self) -> Stakes:
        return self.kind.stakes(self)

    @cached_property
    def standings(self) -> tuple[Standing[Name], ...]:
        """Everyone who has played in this game, and in a match everyone who is about to."""
        placed = (standing_of(self.seats.by_name[name], at) for name, at in self.ranking.items())
        return self.game.result or tuple(placed)

    @cached_property
    def ranking(self) -> dict[Name, int]:
        """The names and places of the standings, which take less working out."""
        final = {each.name: each.place for each in self.game.result}
        return final or places_by(self.kind.scores(self))

    @cached_property
    def places(self) -> dict[Name, int]:
        """The ranking, unless all are level, or there is nobody to compare with."""
        if len(set(self.ranking.values())) < 2:
            return {}
        return self.ranking

    # The seats

    @cached_property
    def occupied(self) -> tuple[Seat, ...]:
        """The seats in use. One that was left mid-round is in use until its hands are settled."""
        if not self.is_in_play or self.round_in_play.by_name.keys() <= self.seats.taken.keys():
            return tuple(self.seats.taken.values())
        return tuple(
            seat for seat in self.seats if not seat.has_left or self.is_dealt_in(seat.name)
        )

    @property
    def has_free_seat(self) -> bool:
        return len(self.occupied) < self.rules.seats

    def is_dealt_in(self, name: Name) -> bool:
        return self.is_in_play and name in self.round_in_play.by_name

    def stake_of(self, name: Name) -> int:
        if self.is_in_play and (player := self.round_in_play.by_name.get(name)):
            return player.stake
        seat = self.seats.by_name.get(name)
        if seat and seat.bet:
            return seat.bet.amount + seat.side_stake
        return 0

    def chips_of(self, name: Name) -> int:
        """What a player has in front of them, not counting chips at stake."""
        return self.seats.by_name[name].bankroll.chips - self.stake_of(name)

    def purse_of(self, seat: Seat, viewer: Name | None) -> Purse:
        """As this viewer may see it. A secret bet shows only that it has been placed."""
        if seat.bet and self.bets_are_secret and seat.name != viewer:
            return Purse(seat.bankroll.chips, stake=0, has_secret_bet=True)
        stake = self.stake_of(seat.name)
        return Purse(seat.bankroll.chips - stake, stake - seat.side_stake)

    def was_topped_up(self, seat: Seat) -> bool:
        """For the round of a match that is being bet on."""
        return seat.topped_up_for == self.rounds_played + 1 and not self.is_in_play

    def bets_open_to(self, name: Name) -> range:
        return self.stakes.bets_for(self.seats[name].bankroll.chips)
