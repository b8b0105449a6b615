"""A last round's secret bets, turned over one at a time from last place up, before its cards."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from blackjack_core import Name, SeenRound
from blackjack_core.game import places_by
from web.rooms.finale import bet_lingers_ms
from web.rooms.looks import Look
from web.rooms.room import Room
from web.views import felt, game, race
from web.views.frame import Frame
from web.views.part import NOTHING, Marks, Part, Parts

_MARKS: Marks = {"finale": "bets", "swept": "yes", "result": "no", "called": "no", "dock": "free"}


class TurnedBetView(Part, frozen=True):
    """In the status's place: the bet that has just been turned over."""

    name: str
    look: Look
    amount: int
    is_all_in: bool


class SecretBets:
    """The felt as it was before the deal, made again from the round. That may be over already."""

    def __init__(self, room: Room, seats: Mapping[Name, tuple[str, Part]]) -> None:
        """`seats` has each seated player's part of the felt, with its id."""
        assert room.table.round
        self._room, self._seats = room, seats
        self._round: SeenRound = room.table.round.seen_by(None)
        self._chips = room.table.round.chips_at_deal
        places = places_by({name: (chips,) for name, chips in self._chips.items()})
        self._places = {name: place for name, place in places.items() if name in seats}
        self._rows = dict(zip(self._places, race.NO_RUNNERS, strict=False))

    def frames(self, me: Name | None, progress: Part) -> Iterator[tuple[Name, Frame]]:
        """Each with whose bet it turns. Mine was never a secret from me, but has its turn too."""
        parts, marks = {**self._before_any(me), "progress": progress}, _MARKS
        lingers = bet_lingers_ms(len(self._round.players))[-len(self._places) :]
        for name, linger in zip(reversed(self._places), lingers, strict=False):
            parts |= self._parts_of(name, me, is_turned=True)
            yield name, Frame({**parts, "status": self._turned(name)}, marks, linger)
            parts, marks = {}, {}

    def _before_any(self, me: Name | None) -> Parts:
        parts: Parts = {**race.NO_RUNNERS, "dealer": felt.DealerView(), "notice": game.LAST_ROUND}
        parts |= dict.fromkeys(("controls", "side-circles", "outcome", "news"), NOTHING)
        for name in self._places:
            parts |= self._parts_of(name, me, is_turned=name == me)
        return parts

    def _parts_of(self, name: Name, me: Name | None, is_turned: bool) -> Parts:
        (seat_id, seat), chips = self._seats[name], self._chips[name]
        stake = self._bet_of(name) if is_turned else 0
        row = race.RunnerView(
            place=self._places[name],
            name=name.text,
            look=self._room.people.look_of(name),
            chips=chips,
            places_gained=0,
            stake=stake,
            has_secret_bet=not is_turned,
            most_chips=max(self._chips.values()),
            is_me=name == me,
        )
        was_leading = self._room.places_at_deal.get(name) == 1
        seat = replace(
            felt.before_payout(seat, self._round.players[name], self._round.rules, was_leading),
            chips=chips - stake,
            stake=stake,
            hands=(),
            insurance=0,
            insurance_profit=0,
            side_wagers=(),
            is_all_in=is_turned and self._is_all_in(name),
            has_secret_bet=not is_turned,
        )
        return {self._rows[name]: row, seat_id: seat}

    def _turned(self, name: Name) -> TurnedBetView:
        look = self._room.people.look_of(name)
        return TurnedBetView(name.text, look, self._bet_of(name), self._is_all_in(name))

    def _bet_of(self, name: Name) -> int:
        return self._round.players[name].player.bet.amount

    def _is_all_in(self, name: Name) -> bool:
        bet = self._bet_of(name)
        return self._round.rules.stakes.is_all_in(bet, self._chips[name] - bet)
